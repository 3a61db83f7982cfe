// Check/fold and call, chosen before one's turn. A choice answers only the bet that was on show.

import { chips } from "../../parts/chips.js";
import { button, html, setText } from "../../parts/dom.js";
import { say } from "../../parts/words.js";
import { seatAt } from "../betting.js";
import { SETTLE_MS } from "./moves.js";

/** @import { BettingView } from "../frames.js" */
/** @typedef {"check_fold" | "call"} Choice */

/**
 * What a player who has yet to act is facing.
 * @typedef {object} Spot
 * @property {string} key differs for each hand, street and bet
 * @property {number} owed
 * @property {boolean} allIn a call would take their whole stack
 */

/**
 * @param {import("../../parts/phone.js").Phone} phone
 * @param {() => void} refused called if the table refuses a choice, which leaves the turn to the player
 */
export function createAhead(phone, refused) {
  const checkFold = button("button", () => choose("check_fold"), say("ahead.check_fold"));
  const call = button("button", () => choose("call"));
  const root = html(
    "div",
    { class: "buttons moves ahead", role: "group", "aria-label": say("ahead.title"), hidden: "" },
    checkFold,
    call,
  );
  /** @type {Spot | undefined} */
  let spot;
  /** @type {Choice | undefined} */
  let chosen;
  let armed = false;
  let answering = false;
  let timer = 0;

  /** @param {Choice} choice */
  function choose(choice) {
    chosen = chosen === choice ? undefined : choice;
    draw();
  }

  function draw() {
    const { owed = 0, allIn = false } = spot ?? {};
    const verb = say(allIn ? "move.call_all_in" : "move.call");
    setText(call, owed > 0 ? `${verb} ${chips(owed, 6)}` : verb);
    checkFold.setAttribute("aria-pressed", `${chosen === "check_fold"}`);
    call.setAttribute("aria-pressed", `${chosen === "call"}`);
    checkFold.disabled = !armed;
    call.disabled = !armed || owed === 0;
  }

  /** Drops the choice, and ignores for a moment any finger that was on its way to the old one. */
  function lapse() {
    chosen = undefined;
    armed = answering = false;
    clearTimeout(timer);
    timer = setTimeout(() => {
      armed = true;
      draw();
    }, SETTLE_MS);
  }

  /** @param {string} move which carries this frame's revision, so that no later bet can get it */
  async function answer(move) {
    answering = true;
    if ((await phone.move(move)).ok) return;
    answering = false;
    refused();
  }

  return {
    root,
    /** Says whether this turn is being taken for the player. */
    isAnswering: () => answering,
    /** @param {BettingView} view */
    show(view) {
      const next = spotOf(view);
      if (next?.key !== spot?.key) lapse();
      spot = next;
      const onTurn = view.legal_actions.length > 0;
      if (onTurn && spot && chosen) {
        const move = moveFor(chosen, spot.owed, view);
        chosen = undefined;
        if (move) answer(move);
      }
      root.hidden = !spot || onTurn;
      draw();
    },
  };
}

/**
 * With physical chips there is no spot, since the bets on the screen may be behind the real ones.
 * @param {BettingView} view
 * @returns {Spot | undefined}
 */
function spotOf(view) {
  const own = seatAt(view);
  const betting = view.phase === "betting" && !view.paused && view.chips !== "physical";
  if (!betting || own?.status !== "in" || own.leave_after_hand) return undefined;
  // A big blind that is all in for less must still be called in full.
  const blind = view.street === "preflop" ? view.big_blind : 0;
  const bet = Math.max(blind, ...view.seats.map((seat) => seat.bet));
  const owed = Math.min(bet - own.bet, own.stack);
  if (owed === 0 && own.last_action) return undefined;
  const key = JSON.stringify([view.game_id, view.street, bet, own.bet]);
  return { key, owed, allIn: owed === own.stack };
}

/**
 * Returns the move that a choice stands for, unless the table asks more than the phone had shown.
 * @param {Choice} choice
 * @param {number} owed
 * @param {BettingView} view
 */
function moveFor(choice, owed, { legal_actions }) {
  const price = legal_actions.find(({ type }) => type === "call")?.amount ?? 0;
  if (price > owed) return undefined;
  if (price === 0) return "check";
  return choice === "call" ? "call" : "fold";
}
