// The QR code that brings a phone to this table or tournament, or else to the lobby.

import { ask, tableID } from "./api.js";
import { html } from "./dom.js";
import { say } from "./words.js";

/** A box may get its network address late, or a new one, while a screen stays on for weeks. */
const RECHECK_MS = 30_000;

/**
 * Makes the code, which is hidden whenever phones cannot reach the appliance.
 * @param {string} caption
 */
export function createQR(caption) {
  const root = html("figure", { class: "qr", hidden: "" });
  let shown = "";

  async function check() {
    const { status, body } = await ask("/api/room");
    if (status === 200) show(body.join_url ?? "");
    setTimeout(check, RECHECK_MS);
  }

  /** @param {string} url */
  function show(url) {
    if (url === shown) return;
    shown = url;
    root.hidden = url === "";
    if (root.hidden) return;
    // "for" only keeps the browser from reusing the picture of an old address.
    const src = `/qr.svg?table=${encodeURIComponent(tableID())}&for=${encodeURIComponent(url)}`;
    root.replaceChildren(
      html("img", { src, alt: say("qr.label", { url }) }),
      html("figcaption", {}, caption),
    );
  }

  check();
  return root;
}
