// The bottom of the score pad, under one thumb: three taps for a contract, and one for its points.

import { drawWayBack } from "../pairs/after-round.js";
import { drawSuit, drawWords } from "../parts/card.js";
import { button, html, labelled, redraw } from "../parts/dom.js";
import { openSheet } from "../parts/sheet.js";
import { say } from "../parts/words.js";
import { drawName, drawSentence } from "./commentary.js";
import { nameAt, POSITIONS, pairName, positionName, TEAMS, teamOf } from "./view.js";

/** @import { Actor } from "../parts/phone.js" */
/** @import { Flag, Position, Suit, View } from "./view.js" */

const ALL_POINTS = 14;
const AMOUNTS = [6, 7, 8, 9, 10, 11, 12, 13, 14];
/** @type {Suit[]} */
const SUITS = ["spades", "hearts", "clubs", "diamonds"];

/** @param {Actor} actor */
export function createEntry(actor) {
  const flags = html("div", { class: "flags column", role: "alert" });
  const keys = html("div", { class: "moves column" });
  const root = html("section", { class: "turn-panel" }, flags, keys);
  return {
    root: labelled(root, say("pad_page.entry")),
    /** @param {View} view */
    show(view) {
      // One flag at a time leaves room for the keys.
      const flag = view.referee?.flags[0];
      const answering = view.keeps_score ? actor : undefined;
      redraw(flags, [flag, view.keeps_score], () => (flag ? [drawFlag(flag, answering)] : []));
      const facts = [
        [view.game_number, view.hand_number, view.phase, view.highest_bid, view.trump],
        [view.keeps_score, view.next_rules, view.referee?.following, view.team_names],
        POSITIONS.map((seat) => [nameAt(view, seat), view.keeps_score || view.players[seat].open]),
      ];
      redraw(keys, facts, () => {
        document.querySelector("dialog .keypad")?.closest("dialog")?.close();
        return drawKeys(actor, view);
      });
    },
  };
}

/**
 * @param {Flag} flag
 * @param {Actor} [actor] if the viewer may answer
 */
function drawFlag({ kind, message, answers }, actor) {
  const choices = answers.map(({ label, event, payload }) =>
    button("button", () => actor?.move(event, payload), label),
  );
  return html(
    "div",
    { class: "flag", "data-kind": kind },
    html("p", {}, ...drawWords(message)),
    actor ? html("div", { class: "buttons" }, ...choices) : "",
  );
}

/**
 * @param {Actor} actor
 * @param {View} view
 */
function drawKeys(actor, view) {
  if (view.tournament && view.phase === "complete") return [drawWayBack(view.tournament)];
  if (!view.keeps_score) return drawSeats(actor, view);
  if (view.phase !== "playing") return drawContractKeys(actor, view);
  if (!view.referee?.following) return [drawContract(view), ...drawPointKeys(actor, view)];
  const byHand = () => openSheet(say("pad_page.enter_points"), ...drawPointKeys(actor, view));
  return [
    drawContract(view),
    html("p", { class: "question" }, say("pad_page.following")),
    html(
      "div",
      { class: "buttons" },
      button("button enter-points", byHand, say("pad_page.enter_points")),
      button("button end-hand", () => actor.move("end_hand"), say("pad_page.end_hand")),
    ),
  ];
}

/**
 * Draws a key for each seat, in the order of the compass.
 * @param {View} view
 * @param {(position: Position) => void} press
 */
export function drawSeatKeys(view, press) {
  return POSITIONS.map((position) => {
    const key = button(
      "button",
      () => press(position),
      html("bdi", { class: "clipped" }, nameAt(view, position)),
      view.players[position].name ? html("small", {}, positionName(position)) : "",
    );
    Object.assign(key.dataset, { position, team: teamOf(position) });
    return key;
  });
}

/**
 * Draws a row of keys as one group.
 * @param {string} classes
 * @param {string} label
 * @param {(Node | string)[]} keys
 */
export function drawGroup(classes, label, keys) {
  return html("div", { class: classes, role: "group", "aria-label": label }, ...keys);
}

/**
 * @param {Actor} actor
 * @param {View} view
 */
function drawSeats(actor, view) {
  const keys = drawSeatKeys(view, (position) => actor.act("join", { position }));
  for (const [i, seat] of POSITIONS.entries()) {
    keys[i]?.toggleAttribute("disabled", !view.players[seat].open);
  }
  const full = keys.every((key) => key.disabled);
  const question = say(full ? "pidro_page.full" : "pad.refusal.not_seated");
  return [html("h2", {}, question), drawGroup("seat-keys", say("common.seats"), keys)];
}

/**
 * The three parts may be chosen in any order, and the last one sends the contract.
 * @param {Actor} actor
 * @param {View} view
 */
function drawContractKeys(actor, view) {
  /** @type {{position?: Position, amount?: number, suit?: Suit}} */
  const chosen = {};

  function markChosen() {
    for (const key of [...seats, ...amounts, ...suits]) {
      const { position, amount, suit } = key.dataset;
      const pressed = Object.values(chosen).some((v) => `${v}` === (position ?? amount ?? suit));
      key.setAttribute("aria-pressed", `${pressed}`);
    }
  }

  /** @param {typeof chosen} part */
  function choose(part) {
    Object.assign(chosen, part);
    markChosen();
    if (chosen.position && chosen.amount && chosen.suit) actor.move("contract", chosen);
  }

  const seats = drawSeatKeys(view, (position) => choose({ position }));
  const amounts = AMOUNTS.map((amount) => {
    const key = button("button", () => choose({ amount }), `${amount}`);
    key.dataset.amount = `${amount}`;
    return key;
  });
  const suits = SUITS.map((suit) => {
    const key = button("button", () => choose({ suit }), drawSuit(suit));
    key.dataset.suit = suit;
    return labelled(key, say(`suit.${suit}`));
  });
  markChosen();
  const passed = button("button all-passed", () => actor.move("all_passed"));
  passed.append(say("pad_page.all_passed"));
  const question = view.phase === "complete" ? "pad_page.ask_next_game" : "pad_page.ask_contract";
  return [
    html("h2", {}, say(question)),
    drawGroup("seat-keys", say("pad_page.bidder"), seats),
    drawGroup("bids", say("pidro_page.bids"), [
      ...amounts,
      view.next_rules === "house" ? passed : "",
    ]),
    drawGroup("suits", say("pad_page.trumps"), suits),
  ];
}

/** @param {View} view */
function drawContract({ highest_bid: bid, bidder_name, trump }) {
  if (!bid || !trump) return "";
  const args = { seat: drawName(bid.position, bidder_name), amount: bid.amount };
  const words = drawSentence("pad.event.contract", { ...args, suit: say(`suit.${trump}`) }, "h2");
  return html("div", { class: "contract" }, drawSuit(trump), words);
}

/**
 * Each key has the bidders' points, over those that it leaves to the others.
 * @param {Actor} actor
 * @param {View} view
 */
function drawPointKeys(actor, view) {
  if (!view.highest_bid) return [];
  const { position, amount } = view.highest_bid;
  const bidders = teamOf(position);
  const others = TEAMS.find((team) => team !== bidders) ?? bidders;
  const keys = Array.from({ length: ALL_POINTS + 1 }, (_, points) => {
    const rest = ALL_POINTS - points;
    const key = button(
      `button ${points < Number(amount) ? "set" : "made"}`,
      () => actor.move("points", { [bidders]: points }),
      html("b", { "data-team": bidders }, `${points}`),
      html("small", { "data-team": others }, `${rest}`),
    );
    key.dataset.points = `${points}`;
    key.title = say("pad_page.split", { points, rest });
    return key;
  });
  const question = say("pad_page.ask_points", { team: pairName(view, bidders) });
  return [html("p", { class: "question" }, question), drawGroup("keypad", question, keys)];
}
