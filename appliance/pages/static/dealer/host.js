// The host's controls, which every betting table has: pausing, buy-ins, and who sits where.

import { chips } from "../parts/chips.js";
import { button, html, redraw } from "../parts/dom.js";
import { drawLanguagePicker } from "../parts/language.js";
import { closingButton, confirmed, openSheet } from "../parts/sheet.js";
import { say } from "../parts/words.js";
import { namesOf } from "../poker/frames.js";

/** @import { BettingView, BuyInRequest, Seat } from "../poker/frames.js" */
/** @import { Send } from "./link.js" */

/**
 * Makes the notices, which go above the page, and the controls for the whole table. A page with
 * no room for `buttons` shows `menu`, which offers the same in a sheet, and the language too.
 * @param {Send} send
 */
export function createHost(send) {
  /** @type {BettingView} */
  let view;
  const notices = html("div", { class: "notices", role: "alert" });
  const buttons = html("div", { class: "buttons host-buttons" });
  const open = () => openSheet(say("host.menu"), ...drawControls(), drawLanguagePicker());

  function drawControls() {
    const event = view.paused ? "resume" : "pause";
    const pause = closingButton(`correction ${event}`, say(`host.do.${event}`), () =>
      send("", event),
    );
    if (view.tournament) return [pause];
    const close = closingButton("correction cash_out_all", say("host.cash_out_all"), cashOutAll);
    close.disabled = view.cashing_out || view.seats.length === 0;
    return [pause, close];
  }

  async function cashOutAll() {
    const consequence = warned(say(`host.cash_out_all.${view.chips}`), view.seats);
    if (await confirmed(say("host.cash_out_all.question"), consequence, say("dealer.cash_out"))) {
      send("", "cash_out_all");
    }
  }

  /** @param {BuyInRequest} request */
  function drawRequest({ player_id, name, amount }) {
    const args = { name, amount: chips(amount) };
    /** @param {string} event */
    const answer = (event) =>
      button(
        `button ${event}`,
        () => send(say(`host.done.${event}`, args), event, { player_id }),
        say(`host.do.${event}`),
      );
    return notice(say("host.request", args), answer("decline_buy_in"), answer("approve_buy_in"));
  }

  function drawNotices() {
    const resume = button("button resume", () => send("", "resume"), say("host.do.resume"));
    return [
      view.paused ? notice(say("poker.host.paused"), resume) : "",
      view.cashing_out ? notice(say("poker.host.closing")) : "",
      ...(view.buy_in_requests ?? []).map(drawRequest),
    ];
  }

  return {
    notices,
    buttons,
    menu: button("button host-menu", open, say("host.menu")),
    /** @param {BettingView} next */
    show(next) {
      view = next;
      redraw(notices, [view.paused, view.cashing_out, view.buy_in_requests], drawNotices);
      const offered = [view.paused, view.cashing_out, view.seats.length === 0, !view.tournament];
      redraw(buttons, offered, drawControls);
    },
  };
}

/**
 * Adds a warning if some of the stacks that are about to be cashed out have not been counted.
 * @param {string} consequence
 * @param {Seat[]} seats
 */
function warned(consequence, seats) {
  const names = namesOf(seats.filter((seat) => seat.check_stack));
  return names.length > 0 ? say("host.uncounted", { consequence, names }) : consequence;
}

/**
 * Draws something that waits for the host, with its answers.
 * @param {string} text
 * @param {Element[]} answers
 */
export function notice(text, ...answers) {
  return html("div", { class: "host-notice" }, html("p", {}, text), ...answers);
}

/**
 * Names a seat and who is in it, so that the table refuses the event if someone else is by then.
 * @param {Seat} seat
 */
export function sitter({ seat, player_id }) {
  return { seat, player_id };
}

/**
 * Offers the free seats, and to stay if a move is due.
 * @param {Seat} seat
 * @param {BettingView} view
 * @param {Send} send
 */
export function movePlayer(seat, view, send) {
  /** @param {number} to @param {string} label @param {string} done */
  const offer = (to, label, done) =>
    closingButton("correction", label, () => send(done, "move_player", { ...sitter(seat), to }));
  const free = Array.from({ length: view.max_seats }, (_, i) => i + 1)
    .filter((to) => view.seats.every((s) => s.seat !== to && s.move_to !== to))
    .map((to) => offer(to, say("tv.seat", { seat: to }), say("host.move.done", { ...seat, to })));
  const stay = say("host.move.stay", seat);
  openSheet(
    say("host.move.title", seat),
    html("p", {}, free.length > 0 ? say("host.move.hint") : say("host.move.full")),
    html("div", { class: "free-seats" }, ...free),
    seat.move_to ? offer(seat.seat, stay, stay) : "",
  );
}

/**
 * @param {Seat} seat
 * @param {BettingView} view
 * @param {Send} send
 */
export async function removePlayer(seat, view, send) {
  const kind = seat.is_bot ? "bot" : view.chips;
  const consequence = warned(say(`host.remove.${kind}`, { amount: chips(seat.stack) }), [seat]);
  if (await confirmed(say("host.remove.question", seat), consequence, say("dealer.cash_out"))) {
    send(say("host.remove.done", seat), "remove_player", sitter(seat));
  }
}
