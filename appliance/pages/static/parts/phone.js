// What every player's page does: learn who holds the phone, follow the table, and act at it.

import { tableID } from "./api.js";
import { followWithBanners } from "./banner.js";
import { html } from "./dom.js";
import { drawLanguagePicker } from "./language.js";
import { identify, startOver } from "./player.js";
import { toast } from "./toast.js";
import { say } from "./words.js";

/**
 * @typedef {object} Phone
 * @property {import("./player.js").Player} player
 * @property {Act} act sends what is right whatever else has just happened, such as "ready"
 * @property {Act} move sends a move that holds only for the view on show, one move at a time
 * @property {() => number} now the appliance's time, for a clock
 */

/**
 * Sends an action, and shows the reason if it is refused.
 * @typedef {(event: string, payload?: object) => Promise<import("./socket.js").Reply>} Act
 */

/**
 * Asks for a name if it must, then follows this page's table as that player.
 * @template {import("./socket.js").Frame} View
 * @param {(phone: Phone) => (view: View) => void} build makes the page, and returns how to show a view
 */
export async function playAtTable(build) {
  const brand = html("p", { class: "brand" }, "Cardroom");
  const top = html("header", {}, brand, drawLanguagePicker(true));
  const heading = html("h1", {}, say("common.table_named", { table: tableID() }));
  const door = html("main", { class: "door" }, top, heading);
  document.body.append(door);
  const player = await identify(door);
  door.remove();
  let revision = 0;
  /** @type {ReturnType<Act> | undefined} */
  let moving;

  /** @type {import("./socket.js").Link["send"]} */
  async function send(event, payload, at) {
    const reply = await link.send(event, payload, at);
    if (!reply.ok) toast(reply.reason);
    return reply;
  }

  const show = build({
    player,
    act: (event, payload) => send(event, payload),
    move(event, payload) {
      moving ??= send(event, payload, revision).finally(() => {
        moving = undefined;
      });
      return moving;
    },
    now: () => link.now(),
  });
  const link = followWithBanners(
    tableID(),
    (/** @type {View} */ view) => {
      revision = view.revision;
      show(view);
    },
    { token: player.token, onRefused: () => startOver(player) },
  );
}
