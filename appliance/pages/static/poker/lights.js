// Which cards stand out: the winning five at a showdown, and until then the two that play in Omaha.

import { cardCode } from "../parts/card.js";
import { madeBy, winningCards } from "./frames.js";

/** @import { Face, Marks, Place } from "../parts/card.js" */
/** @import { Holding, Made } from "./frames.js" */

/** @typedef {{lit: Face[], marks: Marks}} Lights */
/** @typedef {Lights & {cards: Place[]}} BoardPicture */

/**
 * @param {Holding | undefined} player
 * @param {Holding[]} players
 * @returns {Lights}
 */
export function holeLights(player, players) {
  const made = player ? madeBy(player) : [];
  const lit = winningCards(players);
  if (lit.length > 0) return { lit, marks: winningMarks(made, players) };
  const high = made.flatMap((m) => m.playing_cards ?? []);
  return { lit, marks: { high, low: made.flatMap((m) => m.playing_low_cards ?? []) } };
}

/**
 * Returns each board with the cards that won on it.
 * @param {Face[][]} boards
 * @param {Holding[]} players
 * @returns {BoardPicture[]}
 */
export function boardPictures(boards, players) {
  return boards.map((cards, n) => {
    const made = players.flatMap((player) => madeBy(player)[n] ?? []);
    const lit = made.flatMap((m) => [...m.winning_cards, ...(m.winning_low_cards ?? [])]);
    return { cards: [...cards], lit, marks: winningMarks(made, players) };
  });
}

/**
 * Counts the cards that a second run has in common with the first.
 * @param {BoardPicture[]} boards
 */
export function sharedCards([first, second]) {
  const codes = (second?.cards ?? []).map((card) => typeof card === "object" && cardCode(card));
  const faces = (first?.cards ?? []).filter((card) => typeof card === "object");
  return faces.filter((face) => codes.includes(cardCode(face))).length;
}

/**
 * Tells the high's winning cards from the low's, if a low has won.
 * @param {Made[]} made
 * @param {Holding[]} players
 * @returns {Marks}
 */
function winningMarks(made, players) {
  if (!players.flatMap(madeBy).some((m) => m.winning_low_cards)) return {};
  const high = made.flatMap((m) => m.winning_cards);
  return { high, low: made.flatMap((m) => m.winning_low_cards ?? []) };
}
