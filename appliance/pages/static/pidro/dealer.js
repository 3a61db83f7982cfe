// The score pad on a screen that is paired as a Pidro table's dealer, or is the admin's.

import { actAtTable } from "../parts/phone.js";
import { createPad } from "./pad.js";

// The appliance sends a screen whose cookie it no longer knows to be paired again.
const cookie = { token: "", onRefused: () => location.reload() };
const keyed = new URLSearchParams(location.search).has("key");

/** @type {ReturnType<typeof createPad> | undefined} */
let show;
const actor = actAtTable(
  (/** @type {import("./view.js").View} */ view) => {
    if (view.cards !== "real") return location.replace(`/tv/${encodeURIComponent(view.table)}`);
    show ??= createPad(actor, view);
    show(view);
  },
  keyed ? undefined : cookie,
);
