// What every player's page does: learn who holds the phone, follow the table, and act at it.

import { tableID } from "./api.js";
import { followWithBanners } from "./banner.js";
import { html } from "./dom.js";
import { drawLanguagePicker } from "./language.js";
import { identify, startOver } from "./player.js";
import { toast } from "./toast.js";
import { say } from "./words.js";

/**
 * @typedef {object} Actor
 * @property {Act} act sends what is right whatever else has just happened, such as "ready"
 * @property {Act} move sends a move that holds only for the view on show, one move at a time
 * @property {() => number} now the appliance's time, for a clock
 */

/** @typedef {Actor & {player: import("./player.js").Player}} Phone */

/**
 * Sends an action, and shows the reason if it is refused.
 * @typedef {(event: string, payload?: object) => Promise<import("./socket.js").Reply>} Act
 */

/**
 * Asks for a name if it must, then follows this page's table as that player.
 * @template {import("./socket.js").Frame} View
 * @param {(phone: Phone) => (view: View) => void} build makes the page, and returns how to show a view
 * @param {string} [title] what the door says, if not the table's id
 */
export async function playAtTable(build, title = say("common.table_named", { table: tableID() })) {
  const brand = html("p", { class: "brand" }, "Cardroom");
  const top = html("header", {}, brand, drawLanguagePicker(true));
  const heading = html("h1", {}, title);
  const door = html("main", { class: "door" }, top, heading);
  document.body.append(door);
  const player = await identify(door);
  door.remove();
  const credentials = { token: player.token, onRefused: () => startOver(player) };
  const actor = actAtTable((/** @type {View} */ view) => show(view), credentials);
  const show = build({ ...actor, player });
}

/**
 * Follows this page's table, and returns how to act at it.
 * @template {import("./socket.js").Frame} View
 * @param {(view: View) => void} show
 * @param {import("./socket.js").Credentials} [credentials]
 * @returns {Actor}
 */
export function actAtTable(show, credentials) {
  let revision = 0;
  /** @type {ReturnType<Act> | undefined} */
  let moving;
  const link = followWithBanners(
    tableID(),
    (/** @type {View} */ view) => {
      revision = view.revision;
      show(view);
    },
    credentials,
  );

  /** @type {import("./socket.js").Link["send"]} */
  async function send(event, payload, at) {
    const reply = await link.send(event, payload, at);
    if (!reply.ok) toast(reply.reason);
    return reply;
  }

  return {
    act: (event, payload) => send(event, payload),
    move(event, payload) {
      moving ??= send(event, payload, revision).finally(() => {
        moving = undefined;
      });
      return moving;
    },
    now: link.now,
  };
}
