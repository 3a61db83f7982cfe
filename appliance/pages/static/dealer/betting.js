// The dealer's page of a betting table. It is given no hole card to draw. Where the appliance deals,
// it has only the host's controls and the choice of the next hand.

import { drawWords } from "../parts/card.js";
import { chips } from "../parts/chips.js";
import { button, html, redraw, setText } from "../parts/dom.js";
import { say } from "../parts/words.js";
import { createAnnouncer } from "../poker/announcer.js";
import { createAwaits } from "../poker/awaits.js";
import { bettingPicture, blindsOf } from "../poker/betting.js";
import { createMoves } from "../poker/phone/moves.js";
import { createRunIt, isAsked } from "../poker/phone/run-it.js";
import { callBomb, correctPayout } from "./chips.js";
import { createDesk } from "./desk.js";
import { createGameBar } from "./game.js";
import { createHost } from "./host.js";
import { dealAtTable, forHand } from "./link.js";
import { createDealerPage } from "./page.js";
import { createPlayer, isOperated, openSeat } from "./players.js";
import { askingFirst } from "./questions.js";
import { createSeatReads } from "./reads.js";
import { createStackCheck } from "./stacks.js";

/** @import { BettingView, Doubt, Felt } from "../poker/frames.js" */

/** @type {BettingView} */
let view;
const { send, outcome, tell, now } = dealAtTable(show);
const awaits = createAwaits();
const announcer = createAnnouncer();
const news = html("p", { class: "news" });
const table = { send, sender, latest: () => view };
const seats = createSeatReads(() => createPlayer(table), 4);
const host = createHost(send);
const stackCheck = createStackCheck(table.latest, send);
const desk = createDesk({
  send: (...event) => sender()(...event),
  tell,
  openSeat: (seat) => openSeat(seat, table),
});
const guest = html("h2", { class: "clipped", role: "status" });
const moves = createMoves({ move: enterMove });
const runIt = createRunIt((times, seat) => sender()("", "run_it", { times, seat }), now);
const guestMoves = html(
  "section",
  { class: "dock", "aria-label": say("dealer.guest_moves") },
  guest,
  moves.size,
  runIt.root,
  html("p", { class: "prompt" }, say("dealer.guest_moves.hint")),
  moves.root,
);
const callMisdeal = () => sender()(say("dealer.bets_returned"), "misdeal");
const clearCards = () => sender()(say("dealer.deal_again"), "next_hand", { clear: true });
const misdeal = button("button misdeal", callMisdeal, say("dealer.do.misdeal"));
const clear = button("button clear", clearCards, say("dealer.clear"));
const amend = button("button amend", () => correctPayout(view, send), say("dealer.amend"));
const game = createGameBar(send, () => callBomb(view, send));
const page = createDealerPage(sender, {
  game: game.root,
  top: [html("div", { class: "progress" }, awaits.root, announcer.root, news)],
  seats: [seats.root],
  bottom: [outcome, guestMoves, desk.root, host.buttons],
  undoLabel: say("dealer.undo_read"),
  buttons: [clear, amend, misdeal],
  quiet: true,
});

function sender() {
  // A paid hand stays on show, but what the antennas read belongs to the next.
  const hand = view.phase === "result" ? null : view.game_id;
  return askingFirst(forHand(send, hand), view.seats);
}

/** @param {string} event @param {object} [payload] */
function enterMove(event, payload) {
  return sender()("", event, { ...payload, seat: view.felt?.guest_turn?.seat });
}

/** @param {BettingView} next */
function show(next) {
  view = next;
  const { felt, phase, pot, last_result: last } = view;
  page.root.hidden = false;
  page.root.classList.toggle("shuffled", !felt);
  page.root.classList.toggle("physical", view.chips === "physical");
  host.show(view);
  stackCheck.show();
  desk.show(view);
  game.show(view);
  const picture = bettingPicture(view);
  const { label = "", text = "" } = picture.caption ?? {};
  const state = picture.activity || (pot > 0 && say("tv.pot_of", { amount: chips(pot, 7) }));
  const status = [blindsOf(view, 4), state].filter(Boolean).join(" · ");
  const numbers = picture.seats.map(({ seat }) => seat);
  const { doubts = [], undo = "", redo = "" } = felt ?? {};
  page.show(view, { doubts: doubts.map(withAnswer), undo, redo }, status);
  page.board.disabled = phase === "result"; // a paid hand is never edited
  redraw(news, [label, text], () => [html("b", {}, label), " ", ...drawWords(text)]);
  awaits.show(picture);
  announcer.show(picture);
  seats.show(numbers, view);
  if (!felt) return;
  showGuest(felt);
  misdeal.disabled = phase === "waiting" || phase === "result";
  clear.disabled = !misdeal.disabled && phase !== "dealing";
  amend.disabled = clear.disabled || !last || last.voided;
}

/**
 * Adds the answer to an early board card, for which the table offers none.
 * @param {Doubt} doubt
 */
function withAnswer(doubt) {
  const payload = { seat: 0, board: true, second: view.felt?.second_board };
  const answers = [{ label: say("dealer.take_card_back"), event: "remove_card", payload }];
  return doubt.kind === "early_board" ? { ...doubt, answers } : doubt;
}

/**
 * Gives the dealer the buttons that a guest's phone would have.
 * @param {Felt} felt
 */
function showGuest(felt) {
  const physical = view.chips === "physical";
  const turn = physical ? null : felt.guest_turn; // the desk has it
  const you = turn && { seat: turn.seat, waiting: false, top_up: 0, can_show: false };
  moves.show({ ...view, you, legal_actions: turn?.legal_actions ?? [] });
  const asked = view.seats.find((seat) => isOperated(seat, view) && isAsked(view, seat.seat));
  const due = turn ?? asked;
  runIt.show(view, asked?.seat);
  setText(guest, due ? say("dealer.guest_turn", due) : "");
  page.root.classList.toggle("guest-due", !!(felt.guest_turn ?? asked));
  guestMoves.hidden = physical ? !asked : !view.seats.some((seat) => seat.is_guest);
  guestMoves.ariaLabel = physical ? say("desk.title") : say("dealer.guest_moves");
  desk.root.hidden ||= !!asked;
}

page.root.hidden = true;
page.header.append(host.menu);
document.body.append(host.notices, stackCheck.root, page.root);
