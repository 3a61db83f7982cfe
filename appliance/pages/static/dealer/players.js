// The seats on a betting table's dealer page: who is there, their chips, and what can be done.

import { html, setText } from "../parts/dom.js";
import { closingButton, openSheet } from "../parts/sheet.js";
import { say } from "../parts/words.js";
import { isIn, readAt, seatAt, seatPicture } from "../poker/betting.js";
import { createSummary } from "../poker/summary.js";
import { seatGuest, topUp } from "./chips.js";
import { correctSeat, seatTitle } from "./corrections.js";
import { movePlayer, removePlayer } from "./host.js";
import { createTile } from "./reads.js";
import { countStacks, giveButton } from "./stacks.js";

/** @import { BettingView, Seat } from "../poker/frames.js" */
/** @import { Send, Sender } from "./link.js" */

/**
 * @typedef {object} Table
 * @property {Send} send
 * @property {Sender} sender for whatever is about the hand, and not the player
 * @property {() => BettingView} latest
 */

/**
 * Makes a seat's tile. A tap on it offers all that can be done about the seat.
 * @param {Table} table
 */
export function createPlayer(table) {
  let press = () => {};
  const numeral = html("b");
  const summary = createSummary(5);
  const tag = html("span", { class: "tag" });
  const mark = html("span", { class: "read-mark" }, numeral, summary.disc);
  const funds = html("span", { class: "read-funds" }, summary.stack, tag);
  const tile = createTile(() => press(), mark, funds, summary.action);
  return {
    root: tile.root,
    /** @param {number} number @param {BettingView} view */
    show(number, view) {
      const seat = seatAt(view, number);
      const read = readAt(view, number);
      const unread = seat ? "in" : "empty";
      const status = seat?.status === "folded" ? "folded" : view.felt ? read.status : unread;
      const vacancy = maySeat(view) ? say("dealer.seat_player") : say("tv.open_seat");
      press = () => openSeat(number, table);
      tile.show(
        { ...read, status },
        seat?.name ?? vacancy,
        view.felt?.doubts ?? [],
        view.hole_cards,
      );
      tile.root.ariaCurrent = `${number === view.to_act}`;
      tile.root.classList.toggle("open", !seat);
      tile.root.classList.toggle("unchecked", !!seat?.check_stack);
      tile.root.firstElementChild?.toggleAttribute("disabled", !hasOffers(number, view));
      tile.ticks.hidden = !seat && read.cards_read === 0;
      summary.show(seatPicture(number, view));
      summary.action.hidden ||= seat?.status === "waiting" && read.dealt_in === true;
      setText(numeral, `${number}`);
      setText(tag, seat ? tagOf(seat, view) : "");
    },
  };
}

/**
 * Says whether the dealer may seat a player. A tournament seats its own.
 * @param {BettingView} view
 */
function maySeat(view) {
  return !!view.felt && !view.tournament;
}

/** @param {number} number @param {BettingView} view */
function hasOffers(number, view) {
  if (!view.tournament) return !!(view.felt ?? seatAt(view, number));
  return !!view.felt && (!!seatAt(view, number) || readAt(view, number).cards_read > 0);
}

/** @param {Seat} seat @param {BettingView} view */
function tagOf(seat, view) {
  if (seat.leave_after_hand) return say("tv.leaving");
  if (seat.move_to) return say("host.moving", seat);
  if (seat.is_bot) return say("tv.bot");
  return seat.is_guest && view.chips !== "physical" ? say("dealer.guest") : "";
}

/**
 * Says whether the dealer acts for a player.
 * @param {Seat} seat
 * @param {BettingView} view
 */
export function isOperated(seat, view) {
  return !!seat.is_guest || view.chips === "physical";
}

/**
 * Offers all that can be done about a seat.
 * @param {number} number
 * @param {Table} table
 */
export function openSeat(number, { send, sender, latest }) {
  const [view, sendForHand] = [latest(), sender()];
  const seat = seatAt(view, number);
  const read = readAt(view, number);
  if (!seat && read.cards_read === 0) return void seatGuest(number, view, send);

  /** @param {string} name its class @param {string} label @param {() => unknown} act */
  const item = (name, label, act) => closingButton(`correction ${name}`, label, act);

  /** @param {Send} by @param {string} event @param {string} label */
  function command(by, event, label, done = label, payload = {}) {
    const outcome = say("dealer.at_seat", { seat: number, done });
    return item(event, label, () =>
      by(outcome, event, { seat: number, player_id: seat?.player_id, ...payload }),
    );
  }

  // At a full table, a bot gives up its seat.
  const vacant = maySeat(view) && (!seat || view.open_seat === number);
  const cash = !view.tournament;
  const event = seat && handEvent(seat, view);
  const sit = seat?.sitting_out ? "sit_in" : "sit_out";
  const straddle = say(seat?.straddles ? "dealer.do.stop_straddling" : "dealer.do.straddle");
  const operated = seat && isOperated(seat, view);
  const stack = seat &&
    view.chips === "physical" && [
      item("set_stack", say("desk.stack"), () => countStacks([seat], latest, send)),
      item("set_button", say("desk.button"), () => giveButton(seat, send)),
    ];
  const dealing = view.felt && [
    ...(read.answers ?? []).map(({ event, label }) => command(sendForHand, event, label)),
    vacant && item("seat_player", say("dealer.seat_player"), () => seatGuest(number, view, send)),
    event && command(sendForHand, event, say(`dealer.hand.${event}`), say(`dealer.done.${event}`)),
    item("cards", say("dealer.correct_cards"), () =>
      correctSeat(read, view.hole_cards, sendForHand),
    ),
    cash && operated && item("top_up", say("buy_in.top_up"), () => topUp(seat, view, send)),
    operated &&
      view.straddle &&
      command(send, "straddle", straddle, straddle, { on: !seat.straddles }),
    seat && !seat.is_bot && command(send, sit, say(`dealer.do.${sit}`)),
  ];
  const hosting = cash &&
    seat && [
      item("move_player", say("host.move"), () => movePlayer(seat, view, send)),
      item("leave", say("dealer.cash_out"), () => removePlayer(seat, view, send)),
    ];
  const items = [stack, dealing, hosting].flat().flatMap((made) => made || []);
  const sheet = openSheet(seatTitle(number, seat?.name), ...items);
  sheet.classList.toggle("many-corrections", items.length > 4);
}

/**
 * Returns the event by which the dealer can take a seat out of the hand or put it back, if any.
 * @param {Seat} seat
 * @param {BettingView} view
 */
function handEvent(seat, view) {
  if (view.phase === "showdown" || view.phase === "runout") return isIn(seat) ? "muck" : null;
  if (view.phase !== "betting" && view.phase !== "board") return null;
  // A fold of an earlier round stands, since more cards have been shown.
  if (!isIn(seat)) return seat.last_action === "fold" ? "unfold" : null;
  if (readAt(view, seat.seat).status === "folded") return "unfold";
  return seat.status === "all_in" ? null : "fold";
}
