// The three buttons that play a hand, each always in its own place, and the size of a raise.

import { chips } from "../../parts/chips.js";
import { button, html, setText } from "../../parts/dom.js";
import { say } from "../../parts/words.js";
import { seatAt } from "../betting.js";
import { createAmount } from "./amount.js";

/** @import { BettingView } from "../frames.js" */

/** Buttons whose meaning has just changed are disabled this long, so a tap meant for the old one misses. */
export const SETTLE_MS = 500;

const FRACTIONS = { "⅓": 1 / 3, "½": 1 / 2, "¾": 3 / 4 };

/** @param {Pick<import("../../parts/phone.js").Phone, "move">} phone */
export function createMoves(phone) {
  const size = createAmount(say("amount.raise"), draw);
  const fold = createMove("fold", () => send("fold"));
  const call = createMove("call", () => send(legal("check") ? "check" : "call"));
  const raise = createMove("raise primary", () => send("raise", { to: size.value() }));
  /** @type {BettingView | undefined} */
  let view;
  let decision = "";
  let armed = false;
  let timer = 0;

  /** @param {string} type */
  function legal(type) {
    return view?.legal_actions.find((move) => move.type === type);
  }

  function settle() {
    armed = false;
    clearTimeout(timer);
    timer = setTimeout(() => {
      armed = true;
      draw();
    }, SETTLE_MS);
    draw();
  }

  /**
   * @param {string} event
   * @param {object} [payload]
   */
  function send(event, payload) {
    phone.move(event, payload);
    settle();
  }

  function draw() {
    const own = view && seatAt(view);
    const owed = legal("call")?.amount;
    const to = legal("raise") && size.value();
    fold.show("fold", undefined, armed && !!legal("fold"));
    if (owed) call.show(owed === own?.stack ? "call_all_in" : "call", owed, armed);
    else call.show("check", undefined, armed && !!legal("check"));
    const opens = view?.phase === "betting" && view.seats.every((seat) => seat.bet === 0);
    const allIn = own && to === own.stack + own.bet;
    const verb = opens ? "bet" : to ? "raise_to" : "raise";
    raise.show(allIn ? "all_in" : verb, to, armed && !!to);
  }

  return {
    size: size.root,
    root: html("div", { class: "buttons moves" }, fold.root, call.root, raise.root),
    /** @param {BettingView} next */
    show(next) {
      view = next;
      size.root.hidden = !legal("raise") || view.limit === "fixed_limit";
      // Someone sitting down must not undo a raise that is half chosen.
      const now = JSON.stringify([view.hand_number, view.street, view.to_act, view.legal_actions]);
      if (now === decision) return;
      decision = now;
      const { min, max } = legal("raise") ?? {};
      if (min && max) {
        const shortcuts = shortcutsFor(view, legal("call")?.amount ?? 0, max);
        size.offer({ min, max, step: view.small_blind || 1, shortcuts }, min);
      }
      settle();
    },
  };
}

/**
 * A pot-sized raise first calls, and then bets all that is in the pot.
 * @param {BettingView} view
 * @param {number} owed
 * @param {number} max
 */
function shortcutsFor(view, owed, max) {
  const { bet = 0, stack = 0 } = seatAt(view) ?? {};
  /** @param {string} name @param {number} share */
  const sized = (name, share) => ({
    name,
    amount: bet + owed + Math.round(share * (view.pot + owed)),
  });
  const shares = Object.entries(FRACTIONS).map(([name, share]) => sized(name, share));
  const most = { name: say(max === bet + stack ? "move.all_in" : "tv.pot"), amount: max };
  // At a pot limit the table has counted the pot, with any blind that was short or missing.
  if (view.limit === "pot_limit") return [...shares, most];
  return [...shares, sized(say("tv.pot"), 1), most];
}

/**
 * @param {string} classes
 * @param {() => void} press
 */
function createMove(classes, press) {
  const verb = html("span");
  const amount = html("b");
  const root = button(`button move ${classes}`, press, verb, " ", amount);
  root.disabled = true;
  return {
    root,
    /**
     * @param {string} name of the move
     * @param {number | undefined} sum
     * @param {boolean} enabled
     */
    show(name, sum, enabled) {
      setText(verb, say(`move.${name}`));
      setText(amount, sum ? chips(sum, 8) : "");
      root.classList.toggle("with-amount", !!sum);
      root.disabled = !enabled;
    },
  };
}
