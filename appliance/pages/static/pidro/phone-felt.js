// The table on a phone, turned so that the player sits at the bottom.

import { html, redraw } from "../parts/dom.js";
import { measured } from "../parts/measure.js";
import { say } from "../parts/words.js";
import { drawTiles, drawTrick } from "./cards.js";
import { drawVerdict } from "./commentary.js";
import { createTrickArea, sideOf } from "./trick-area.js";
import { badgesOn, initial, isScored, nameAt, noteOn, POSITIONS, teamOf } from "./view.js";

/** @typedef {import("./view.js").View} View */

export function createPhoneFelt() {
  const trickArea = createTrickArea();
  const verdict = html("div", { class: "verdict" });
  const plates = html("div", { class: "plates" });
  const last = html("div", { class: "aside last-trick" });
  const killed = html("div", { class: "aside killed" });
  const root = html("section", { class: "phone-felt", "aria-label": say("common.table") });
  root.append(plates, trickArea.root, verdict, last, killed);
  return {
    root: measured(root),
    /** @param {View} view */
    show(view) {
      const dead = POSITIONS.flatMap((position) => view.players[position].killed);
      const trick = view.last_trick;
      trickArea.show(view);
      trickArea.root.hidden = isScored(view);
      verdict.hidden = !isScored(view);
      root.classList.toggle("scored", isScored(view));
      redraw(verdict, view.revision, () => drawVerdict(view));
      redraw(plates, view.revision, () => POSITIONS.map((position) => drawPlate(view, position)));
      redraw(last, trick, () => (trick ? [say("pidro_page.last_trick"), drawTrick(trick)] : []));
      redraw(killed, dead, () =>
        dead.length > 0 ? [say("pidro_page.killed"), drawTiles(dead)] : [],
      );
    },
  };
}

/**
 * @param {View} view
 * @param {import("./view.js").Position} position
 */
function drawPlate(view, position) {
  const { cold, away, is_bot } = view.players[position];
  const standing =
    view.current_turn === position ? "turn" : cold ? "cold" : away ? "away" : "plain";
  // A bot is named after its seat, which the initial gives in less room.
  const other = is_bot ? say("pidro_page.bot") : nameAt(view, position);
  const name = view.position === position ? say("pidro_page.you") : other;
  const badges = badgesOn(view, position).map((badge) => html("span", {}, badge));
  return html(
    "div",
    {
      class: "plate",
      "data-side": sideOf(view, position),
      "data-team": teamOf(position),
      "data-standing": standing,
    },
    html("p", {}, html("b", {}, initial(position)), html("bdi", { class: "clipped" }, name)),
    html("small", {}, noteOn(view, position)),
    html("div", { class: "badges" }, ...badges),
  );
}
