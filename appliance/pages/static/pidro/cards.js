// Pidro's cards: which are trumps, what they are worth, and how that is marked on them.

import { cardCode, drawCard, drawTile } from "../parts/card.js";
import { html } from "../parts/dom.js";
import { say } from "../parts/words.js";

/** @import { Card, Suit, Trick } from "./view.js" */

/** @type {Record<Suit, Suit>} */
const SAME_COLOUR = { spades: "clubs", clubs: "spades", hearts: "diamonds", diamonds: "hearts" };

/** @type {Record<number, number>} */
const POINTS = { 14: 1, 11: 1, 10: 1, 5: 5, 2: 1 };

/** @param {Card} card */
function faceOf({ rank, suit }) {
  return { rank: "23456789TJQKA".charAt(rank - 2), suit };
}

/**
 * Returns a card's two characters, such as "As".
 * @param {Card} card
 */
export function codeOf(card) {
  return cardCode(faceOf(card));
}

/** @param {Suit} trump */
export function wrongFive(trump) {
  return { rank: 5, suit: SAME_COLOUR[trump] };
}

/**
 * @param {Card} card
 * @param {Suit | null} trump
 */
export function isTrump({ rank, suit }, trump) {
  return suit === trump || (rank === 5 && SAME_COLOUR[suit] === trump);
}

/**
 * @param {Card} card
 * @param {Suit | null} trump
 */
export function pointsOf(card, trump) {
  return isTrump(card, trump) ? (POINTS[card.rank] ?? 0) : 0;
}

/**
 * Draws a card, with a gold band if it is a trump and a coin for its points.
 * @param {Card} card
 * @param {Suit | null} trump
 */
export function drawMarked(card, trump) {
  const marked = html("span", { class: "marked" }, drawCard(faceOf(card)));
  const points = pointsOf(card, trump);
  if (isTrump(card, trump)) {
    marked.classList.add("trump");
    marked.append(html("span", { class: "unseen" }, say("pidro_page.trump")));
  }
  if (points > 0) {
    const label = say("pidro_page.worth", { points });
    marked.append(html("b", { class: "coin", role: "img", "aria-label": label }, `${points}`));
  }
  return marked;
}

/**
 * Draws cards small, in a row.
 * @param {Card[]} cards
 * @param {Card} [lit]
 */
export function drawTiles(cards, lit) {
  const tiles = cards.map((card) => {
    const tile = drawTile(faceOf(card));
    tile.classList.toggle("lit", card === lit);
    return tile;
  });
  return html("span", { class: "tiles" }, ...tiles);
}

/**
 * Draws a finished trick small, with its winning card lit.
 * @param {Trick} trick
 */
export function drawTrick({ plays, winner }) {
  const cards = plays.map(({ card }) => card);
  return drawTiles(cards, plays.find(({ position }) => position === winner)?.card);
}
