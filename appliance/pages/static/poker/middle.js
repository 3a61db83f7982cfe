// The middle of a poker table, on the TV and on a phone: the street, the pots, the board, and a
// caption that says how things stand.

import { createCardRow, drawWords } from "../parts/card.js";
import { chips } from "../parts/chips.js";
import { html, redraw, setText } from "../parts/dom.js";
import { say } from "../parts/words.js";
import { createAnnouncer } from "./announcer.js";
import { createAwaits } from "./awaits.js";
import { createBoards } from "./boards.js";

/** Makes the parts that lie on the felt, from top to bottom. */
export function createMiddle() {
  const street = html("p", { class: "street", role: "status" });
  const total = html("b");
  const pot = html("p", { class: "pot", hidden: "" }, html("span", {}, say("tv.pot"), " "), total);
  const board = createBoards();
  const pots = html("ol", { class: "pots", "aria-label": say("tv.pots") });
  const caption = html("div", { class: "caption", role: "status", hidden: "" });
  const announcer = createAnnouncer();
  const awaits = createAwaits();
  return {
    parts: [
      html("div", { class: "headline" }, street, pot),
      html("section", { class: "board", "aria-label": say("tv.board") }, board.root),
      announcer.root,
      pots,
      caption,
      awaits.root,
    ],
    /** @param {import("./picture.js").Picture} picture */
    show(picture) {
      const { pot: amount = 0, pots: amounts = [] } = picture.chips ?? {};
      setText(street, picture.heading);
      street.classList.toggle("asks", !!(picture.question || picture.state));
      street.classList.toggle("state", !!picture.state);
      setText(total, chips(amount, 9));
      pot.hidden = amount === 0;
      board.show(picture.boards);
      pots.hidden = amounts.length === 0;
      pots.classList.toggle("many", amounts.length > 3);
      redraw(pots, amounts, () => amounts.map(drawPot));
      const words = pots.hidden ? picture.caption : null;
      caption.hidden = !words;
      redraw(caption, words, () => (words ? drawCaption(words) : []));
      announcer.show(picture);
      awaits.show(picture);
    },
  };
}

/** @param {number} amount @param {number} index */
function drawPot(amount, index) {
  const name = html("span", {}, say(index === 0 ? "tv.main_pot" : "tv.side_pot"), " ");
  return html("li", {}, name, html("b", {}, chips(amount, 6)));
}

/** @param {import("./picture.js").Caption} caption */
function drawCaption({ label, text, cards = [], warns }) {
  const row = createCardRow();
  row.show(cards);
  return [
    html("b", { class: warns ? "warns" : "" }, label),
    html("span", { class: "caption-text" }, ...drawWords(text)),
    cards.length > 0 ? row.root : "",
  ];
}
