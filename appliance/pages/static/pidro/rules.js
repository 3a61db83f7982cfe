// The rules of Pidro, short enough to read while the others sit down.

import { html } from "../parts/dom.js";
import { openSheet } from "../parts/sheet.js";
import { say } from "../parts/words.js";
import { drawMarked, wrongFive } from "./cards.js";

/** @typedef {import("./view.js").Card} Card */

const SECTIONS = ["aim", "trumps", "bidding", "second_deal", "killed", "play", "scoring"];

/** The sections in which house rules and Finnish rules differ. */
const DIFFERENT = ["bidding", "second_deal", "play"];

/**
 * Opens the rules of this table.
 * @param {import("./view.js").View} view
 */
export function openRules({ rules, trump, goal }) {
  const sections = SECTIONS.map((name) => {
    const text = say(`pidro_rules.${DIFFERENT.includes(name) ? rules : "both"}.${name}`, { goal });
    const words = [html("h3", {}, say(`pidro_rules.heading.${name}`)), html("p", {}, text)];
    const picture = name === "trumps" ? drawOrder(trump ?? "hearts") : "";
    return html("section", { class: "rule" }, ...words, picture);
  });
  openSheet(say("pidro_rules.title", { rules: say(`pidro.rules.${rules}`) }), ...sections);
}

/** @param {import("./view.js").Suit} suit */
function drawOrder(suit) {
  /** @type {Card[]} */
  const cards = [14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2].map((rank) => ({ rank, suit }));
  cards.splice(-3, 0, wrongFive(suit));
  return html("div", { class: "order" }, ...cards.map((card) => drawMarked(card, suit)));
}
