// The middle of the table: a place in front of each seat, for its bid and then for its card.

import { html, redraw } from "../parts/dom.js";
import { say } from "../parts/words.js";
import { drawMarked } from "./cards.js";
import { POSITIONS, positionName } from "./view.js";

/** @import { Position, View } from "./view.js" */

/**
 * Returns where a seat is drawn: the viewer's at the bottom, or south for a spectator.
 * @param {View} view
 * @param {Position} position
 */
export function sideOf(view, position) {
  const steps = POSITIONS.indexOf(position) - POSITIONS.indexOf(view.position ?? "south");
  return ["bottom", "left", "top", "right"].at(steps) ?? "";
}

/** Makes the four places. A trick that is won stays until the next lead. */
export function createTrickArea() {
  const places = POSITIONS.map((position) => {
    const root = html("div", {
      class: "place",
      role: "group",
      "aria-label": positionName(position),
    });
    return { position, root };
  });
  return {
    root: html("div", { class: "trick-area" }, ...places.map(({ root }) => root)),
    /** @param {View} view */
    show(view) {
      const won = view.current_trick.length === 0 ? view.last_trick : null;
      for (const { position, root } of places) {
        const card = (won?.plays ?? view.current_trick).find((p) => p.position === position)?.card;
        const bids = view.phase === "playing" ? [] : view.bids;
        const bid = bids.filter((b) => b.position === position).at(-1)?.amount;
        const best = view.phase === "playing" ? won?.winner : view.highest_bid?.position;
        root.dataset.side = sideOf(view, position);
        root.dataset.standing = !best ? "plain" : best === position ? "best" : "beaten";
        redraw(root, [card, bid], () => {
          if (card) return [drawMarked(card, view.trump)];
          if (bid === "pass") return [html("b", { class: "bid pass" }, say("pidro_page.pass"))];
          return bid ? [html("b", { class: "bid" }, `${bid}`)] : [];
        });
      }
    },
  };
}
