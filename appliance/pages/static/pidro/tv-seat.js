// One seat on a Pidro TV: its cards, its marks, its killed trumps and its clock.

import { drawBack } from "../parts/card.js";
import { createClock } from "../parts/clock.js";
import { html, redraw } from "../parts/dom.js";
import { createSeat } from "../parts/seat.js";
import { say } from "../parts/words.js";
import { drawMarked, drawTiles } from "./cards.js";
import { badgesOn, initial, isBetweenGames, nameAt, noteOn, teamOf } from "./view.js";

/** The dealer's pool can be 25 cards, and a seat has room for a dealt hand. */
const MOST_CARDS = 9;

/**
 * @param {import("./view.js").Position} position
 * @param {() => number} now
 */
export function createPidroSeat(position, now) {
  const fan = html("div", { class: "fan" });
  const marks = html("div", { class: "badges" });
  const clock = createClock(now);
  const seat = createSeat({ cards: fan, tray: html("div", { class: "tray" }, marks, clock.root) });
  seat.root.dataset.position = position;
  seat.root.dataset.team = teamOf(position);
  return {
    root: seat.root,
    /** @param {import("./view.js").View} view */
    show(view) {
      const player = view.players[position];
      const onTurn = view.current_turn === position;
      const won = view.winner === teamOf(position) && view.played_by[position] === player.name;
      const empty = !player.occupied && view.cards !== "real";
      const out = empty || (player.cold && view.phase === "playing");
      seat.show({
        mark: initial(position),
        name: nameAt(view, position),
        note: noteOn(view, position),
        standing: onTurn || won ? "leading" : out ? "out" : "plain",
      });
      const cards = isBetweenGames(view) ? [] : cardsOf(player);
      redraw(fan, [cards, view.trump], () =>
        cards.map((card) =>
          card
            ? html("span", { class: "face-up" }, drawMarked(card, view.trump))
            : html("span", {}, drawBack()),
        ),
      );
      const badges = badgesOn(view, position);
      const killed = isBetweenGames(view) ? [] : player.killed;
      redraw(marks, [badges, killed], () => [
        ...badges.map((badge) => html("span", {}, badge)),
        killed.length > 0
          ? html("span", { class: "killed" }, say("pidro_page.killed"), drawTiles(killed))
          : "",
      ]);
      clock.show(onTurn ? view.clock : undefined);
    },
  };
}

/**
 * Returns a seat's cards, with null for each that lies face down.
 * @param {import("./view.js").Player} player
 * @returns {(import("./view.js").Card | null)[]}
 */
function cardsOf({ cold, shown, hand, card_count }) {
  const cards = cold ? shown : hand.length > 0 ? hand : Array(card_count).fill(null);
  return cards.slice(0, MOST_CARDS);
}
