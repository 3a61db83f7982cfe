// What the phone says while there is no raise to size, with the one thing worth doing about it.

import { chips } from "../../parts/chips.js";
import { button, html, redraw, setText } from "../../parts/dom.js";
import { say } from "../../parts/words.js";
import { isIn, isUnread, readAt, seatAt } from "../betting.js";
import { openTopUp } from "./buy-in.js";
import { openGameChoice } from "./game-choice.js";
import { openLastHand } from "./last-hand.js";

/** @import { BettingView, Seat } from "../frames.js" */
/** @typedef {"leave" | "withdraw_buy_in" | "top_up" | "sit_in" | "show" | "last" | "pick"} Offer */

/** @param {import("../../parts/phone.js").Phone} phone */
export function createPrompt(phone) {
  const words = html("p", { role: "status" });
  const action = html("div");
  /** @type {BettingView} */
  let view;

  /** @param {Offer} offer */
  function take(offer) {
    if (offer === "top_up") openTopUp(phone, view);
    else if (offer === "last") openLastHand(view);
    else if (offer === "pick") openGameChoice(view, (game) => phone.act("set_variant", game));
    else phone.act(offer);
  }

  return {
    root: html("div", { class: "prompt" }, words, action),
    /** @param {BettingView} next */
    show(next) {
      view = next;
      const [text, offer] = promptFor(view);
      const urgent = offer === "sit_in" || offer === "top_up";
      const classes = `button ${offer} ${urgent ? "primary" : ""}`;
      setText(words, text);
      redraw(action, offer, () =>
        offer ? [button(classes, () => take(offer), say(`phone.do.${offer}`))] : [],
      );
    },
  };
}

/**
 * @param {BettingView} view
 * @returns {[string, Offer?]}
 */
function promptFor(view) {
  const own = seatAt(view);
  const playing = own && isIn(own) && view.phase !== "result";
  const coming = view.you?.top_up ?? 0;
  const asked = view.you?.asked;
  if (asked) return [say("buy_in.asked", { amount: chips(asked) }), "withdraw_buy_in"];
  if (!own) return [say("prompt.bot_leaving"), "leave"];
  if (view.legal_actions.some(({ type }) => type === "raise")) return [say("prompt.fixed_limit")];
  if (view.legal_actions.length > 0) return [say("prompt.no_raise")];
  if (own.leave_after_hand) return [say("prompt.leaving")];
  if (own.stack + coming === 0 && !playing) {
    if (view.tournament) return [say("entrant.no_chips"), "last"];
    if (view.chips === "physical") return [say("prompt.no_real_chips")];
    return [say("prompt.no_chips"), view.cashing_out ? undefined : "top_up"];
  }
  if (own.sitting_out && view.tournament) return [say("entrant.away"), "sit_in"];
  if (own.sitting_out) {
    return [playing ? say("prompt.sitting_out_next") : say("prompt.sitting_out"), "sit_in"];
  }
  if (view.you?.can_show) return [say("prompt.next_hand"), "show"];
  if (view.idle_reason) return [say("prompt.idle", { reason: view.idle_reason })];
  const text =
    coming > 0 ? say("prompt.top_up_coming", { amount: chips(coming) }) : waitingFor(view, own);
  if (view.game_choices) return [text, "pick"];
  return [text, view.last_result ? "last" : undefined];
}

/** @param {BettingView} view @param {Seat} own */
function waitingFor(view, own) {
  const { phase, felt } = view;
  const names = view.run_it_asked?.map((seat) => `\u2068${seatAt(view, seat)?.name}\u2069`);
  if (view.paused) return say("prompt.paused");
  if (view.cashing_out && phase === "result") return say("prompt.cashing_out");
  if (names) return say("prompt.run_it_waits", { names });
  if (own.waits_for_blind) return say("prompt.missed_blind");
  if (phase === "waiting" || phase === "result") {
    return say(felt ? "prompt.first_card" : "prompt.next_hand");
  }
  if (own.status === "waiting") return say("prompt.dealt_in_soon");
  const actor = seatAt(view, view.to_act);
  if (actor && view.on_time_bank) return say("prompt.time_bank", actor);
  if (!felt) {
    return actor ? say("prompt.waiting_for", actor) : say("prompt.board");
  }
  // With real cards the felt says what the table is waiting for, so this says where the player stands.
  if (readAt(view, own.seat).antenna && isUnread(own, view)) {
    return say(view.hole_cards > 2 ? "prompt.lay_all_cards" : "prompt.lay_cards");
  }
  if (own.status === "all_in") return say("prompt.all_in");
  return isIn(own) ? say("prompt.in_hand") : say("prompt.out_of_hand");
}
