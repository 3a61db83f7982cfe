// The buttons for each kind of move. One is enabled only if the table lists its move as legal.

import { drawSuit } from "../parts/card.js";
import { button, html, setText } from "../parts/dom.js";
import { say } from "../parts/words.js";
import { codeOf, drawMarked, isTrump, pointsOf } from "./cards.js";

/** @import { Phone } from "../parts/phone.js" */
/** @import { Action, Card, Suit, View } from "./view.js" */

/** @type {(number | "pass")[]} */
const BIDS = [6, 7, 8, 9, 10, 11, 12, 13, 14, "pass"];

/**
 * Names the button that makes a move.
 * @param {Action} action
 */
function keyOf({ type, amount, suit, card }) {
  return `${card ? codeOf(card) : (amount ?? suit ?? type)}`;
}

/**
 * @param {View} view
 * @param {string} key
 * @param {HTMLButtonElement} made
 */
function enableIfLegal(view, key, made) {
  made.dataset.move = key;
  made.disabled = !view.legal_actions.some((action) => keyOf(action) === key);
  return made;
}

/**
 * Highlights the buttons that make a hinted move.
 * @param {Element} moves
 * @param {Action} action
 */
export function markHint(moves, action) {
  for (const key of action.cards?.map(codeOf) ?? [keyOf(action)]) {
    moves.querySelector(`[data-move="${key}"]`)?.classList.add("hinted");
  }
}

/**
 * Draws the buttons that go above the hand.
 * @param {Phone} phone
 * @param {View} view
 */
export function drawMoves(phone, view) {
  if (view.phase === "bidding") {
    const bids = BIDS.map((amount) => {
      const label = amount === "pass" ? say("pidro_page.pass") : `${amount}`;
      const bid = () => phone.move("bid", { amount });
      return enableIfLegal(view, `${amount}`, button("button", bid, label));
    });
    return html(
      "div",
      { class: "bids", role: "group", "aria-label": say("pidro_page.bids") },
      ...bids,
    );
  }
  const suits = view.legal_actions.flatMap(({ suit }) =>
    suit ? [drawSuitButton(phone, view, suit)] : [],
  );
  return suits.length > 0 ? html("div", { class: "suits" }, ...suits) : "";
}

/**
 * @param {Phone} phone
 * @param {View} view
 * @param {Suit} suit
 */
function drawSuitButton(phone, view, suit) {
  const hand = view.position ? view.players[view.position].hand : [];
  const trumps = hand.filter((card) => isTrump(card, suit));
  const points = trumps.reduce((sum, card) => sum + pointsOf(card, suit), 0);
  const worth = [
    html("small", {}, say("pidro_page.trumps", { count: trumps.length })),
    html("small", {}, say("pidro_page.points", { count: points })),
  ];
  const declare = () => phone.move("declare_trump", { suit });
  return enableIfLegal(view, suit, button("button", declare, drawSuit(suit), ...worth));
}

/**
 * Draws the player's cards, in the order that the table sorted them.
 * @param {Phone} phone
 * @param {View} view
 * @param {Card[]} hand
 */
export function drawHand(phone, view, hand) {
  const rob = view.legal_actions.find(({ type }) => type === "select_hand");
  if (rob) return drawRob(phone, view, hand, rob);
  const cards = hand.map((card) => {
    const play = () => phone.move("play_card", { card });
    return enableIfLegal(view, codeOf(card), button("held", play, drawMarked(card, view.trump)));
  });
  const classes = hand.length > 6 ? "hand dealt" : "hand";
  return html(
    "div",
    { class: classes, role: "group", "aria-label": say("pidro_page.your_hand") },
    ...cards,
  );
}

/**
 * Draws the dealer's pool with a good choice already made, which a tap changes.
 * @param {Phone} phone
 * @param {View} view
 * @param {Card[]} pool
 * @param {Action} rob
 */
function drawRob(phone, view, pool, rob) {
  const { count: wanted = 0, required = [], optional = [], cards = required } = rob;
  const kept = new Set(cards.map(codeOf));
  const confirm = () =>
    phone.move("select_hand", { cards: pool.filter((card) => kept.has(codeOf(card))) });
  const keep = button("button primary keep", confirm);
  const buttons = pool.map((card) => {
    const code = codeOf(card);
    const toggle = () => {
      if (!kept.delete(code)) kept.add(code);
      update();
    };
    const made = button("held", toggle, drawMarked(card, view.trump));
    made.dataset.move = code;
    made.disabled = !optional.some((other) => codeOf(other) === code);
    return made;
  });

  function update() {
    for (const made of buttons)
      made.setAttribute("aria-pressed", `${kept.has(made.dataset.move ?? "")}`);
    const short = wanted - kept.size;
    keep.disabled = short !== 0;
    const fix = short > 0 ? "pidro_page.choose_more" : "pidro_page.put_back";
    setText(keep, say(short === 0 ? "pidro_page.keep" : fix, { count: Math.abs(short) || wanted }));
  }

  update();
  return html("div", { class: "rob" }, html("div", { class: "pool" }, ...buttons), keep);
}
