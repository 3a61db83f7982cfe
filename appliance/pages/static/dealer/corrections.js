// The sheets in which a dealer puts the reads right: entering a card, and removing one.

import { cardCode, drawCard, drawSuit } from "../parts/card.js";
import { button, html, setText } from "../parts/dom.js";
import { closingButton, openSheet } from "../parts/sheet.js";
import { say } from "../parts/words.js";

/** @import { Face } from "../parts/card.js" */
/** @import { Send } from "./link.js" */

/** @type {Face["suit"][]} */
const SUITS = ["spades", "hearts", "diamonds", "clubs"];

/**
 * Asks for a card in two taps, its rank and then its suit.
 * @param {{seat: number} | {board: boolean, second?: boolean}} place
 * @param {Send} send
 */
export function enterCard(place, send) {
  const where = "seat" in place ? "seat" : place.second ? "second_board" : "board";
  const refusal = html("p", { class: "refusal", role: "alert" });
  let rank = "";

  /** @param {Face["suit"]} suit */
  async function enter(suit) {
    const card = cardCode({ rank, suit });
    const done = say(`dealer.entered.${where}`, place);
    const reply = await send(done, "set_card", { ...place, card });
    if (reply.ok) sheet.close();
    setText(refusal, reply.reason);
  }

  /** @param {string} chosen */
  function choose(chosen) {
    rank = chosen;
    for (const key of ranks) key.setAttribute("aria-pressed", `${key.value === rank}`);
    for (const key of suits) key.disabled = rank === "";
  }

  const ranks = [..."AKQJT98765432"].map((value) => {
    const key = button("button", () => choose(value), value === "T" ? "10" : value);
    return Object.assign(key, { value });
  });
  const suits = SUITS.map((value) => {
    const key = button("button", () => enter(value), drawSuit(value));
    return Object.assign(key, { value });
  });
  choose("");
  const sheet = openSheet(
    say(`dealer.enter.${where}`, place),
    refusal,
    html("div", { class: "ranks", role: "group", "aria-label": say("dealer.rank") }, ...ranks),
    html("div", { class: "suits", role: "group", "aria-label": say("dealer.suit") }, ...suits),
  );
}

/**
 * Offers what can be done about a seat. Its cards are known only by the order of dealing.
 * @param {import("../poker/frames.js").Read} seat
 * @param {number} due how many cards the game deals to a seat
 * @param {Send} send
 */
export function correctSeat({ seat, name, cards_read: read }, due, send) {
  /** @param {string} name @param {string} event */
  function item(name, event, payload = {}, label = say(`dealer.correct.${name}`)) {
    const done = say("dealer.at_seat", { seat, done: say(`dealer.corrected.${name}`) });
    return closingButton("correction", label, () => send(done, event, { seat, ...payload }));
  }

  const removals = Array.from({ length: read <= due ? read : 0 }, (_, i) => {
    const label = read > 1 ? say(`dealer.remove_card.${i + 1}`) : undefined;
    return item("remove", "remove_card", { position: i + 1 }, label);
  });
  const enter = () => enterCard({ seat }, send);
  const sheet = openSheet(
    seatTitle(seat, name === say("tv.seat", { seat }) ? "" : name),
    read < due ? closingButton("correction", say("dealer.enter_card"), enter) : "",
    ...removals,
    removals.length > 1 ? item("remove_all", "remove_card") : "",
    read > 0 ? item("reread", "reread") : "",
  );
  sheet.classList.toggle("many-corrections", removals.length > 2);
}

/** @param {number} seat @param {string} [name] */
export function seatTitle(seat, name) {
  return say(name ? "dealer.named_seat" : "tv.seat", { seat, name });
}

/**
 * Offers to remove a card of the board.
 * @param {Face} face
 * @param {Send} send
 */
export function correctBoard(face, send) {
  const done = say("dealer.removed_board_card");
  const remove = () => send(done, "remove_card", { card: cardCode(face) });
  const card = html("div", { class: "chosen-card" }, drawCard(face));
  const choice = closingButton("correction", say("dealer.remove_it"), remove);
  openSheet(say("dealer.board_card"), card, choice);
}
