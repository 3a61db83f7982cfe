// The picture of a betting table, and what the phone and the dealer's page also ask of its frames.

import { chips } from "../parts/chips.js";
import { say } from "../parts/words.js";
import { latestBotMove } from "./announcer.js";
import { byBoardOf } from "./by-board.js";
import { BOARD_CARDS, faceDown, namesOf } from "./frames.js";
import { boardPictures, holeLights } from "./lights.js";
import { splitOf } from "./split.js";

/** @import { Amendment, BettingView, Dealing, Felt, Read, Result, Seat, Stakes } from "./frames.js" */
/** @import { Picture, SeatPicture } from "./picture.js" */

/** @typedef {{kind: string, amount: number}} Action what a seat last did */

/** How many players a caption has room to name. */
const MOST_NAMES = 4;

/**
 * @param {BettingView} view
 * @returns {Picture}
 */
export function bettingPicture(view) {
  const { felt, phase, street, seats } = view;
  const paid = phase === "result";
  const question = view.run_it_asked && !view.paused ? say("tv.run_it_twice") : "";
  const pots =
    paid || view.run_it_asked || view.pots.length < 2 ? [] : view.pots.map(({ amount }) => amount);
  const doing = felt?.shuffling ? "shuffling" : phase === "dealing" && "dealing";
  const activity = doing ? say(`activity.${doing}`) : "";
  const idle = felt ? "" : say("tv.awaiting_players");
  const round = street === "idle" ? idle : say(`street.${street}`);
  const state = stateOf(view);
  const boards = boardPictures(view.boards, seats);
  boards
    .find(({ cards }) => cards.length < BOARD_CARDS)
    ?.cards.push(...faceDown(felt?.held_back ?? 0));
  return {
    seats: Array.from({ length: view.max_seats }, (_, i) => seatPicture(i + 1, view)),
    game: view,
    next: view.next_hand,
    boards,
    activity,
    question,
    state,
    heading: question || state || activity || round,
    certainty: "exact",
    warnings: [],
    caption: captionOf(view),
    chips: { pot: paid ? seats.reduce((sum, seat) => sum + seat.won, 0) : view.pot, pots },
    awaits: felt && { prompt: felt.prompt, flag: flagOf(felt) },
    botMove: felt && latestBotMove(view),
  };
}

/** @param {BettingView} view */
function stateOf({ paused, on_time_bank, cashing_out }) {
  if (paused) return say("tv.paused");
  if (on_time_bank) return say("tv.time_bank");
  return cashing_out ? say("tv.final_hand") : "";
}

/**
 * @param {number} number
 * @param {BettingView} view
 * @returns {SeatPicture}
 */
export function seatPicture(number, view) {
  const { phase } = view;
  const paid = phase === "result";
  const seat = seatAt(view, number);
  if (!seat) return openSeat(number, view);
  const equity = paid ? null : seat.equity;
  const allIn = seat.status === "all_in" && equity !== null;
  const asked = view.run_it_asked?.includes(number) ?? false;
  const acting = asked || number === view.to_act;
  const ahead = phase === "runout" && !view.run_it_asked && seat.leading;
  const standsOut = acting || seat.won > 0 || ahead;
  const present = isIn(seat) || (phase === "waiting" && !seat.sitting_out);
  const beaten = paid && seat.won === 0 && isIn(seat);
  const playing = isIn(seat) && phase !== "dealing";
  const position = number === view.button ? "button" : seat.blind;
  const tags = [seat.is_bot && say("tv.bot"), seat.leave_after_hand && say("tv.leaving")];
  return {
    seat: number,
    name: seat.name,
    note: allIn ? say("last_action.all_in") : chips(seat.stack, 7),
    standing: standsOut ? "leading" : present ? "plain" : "out",
    cards: cardsOf(seat, view),
    places: view.hole_cards,
    lights: holeLights(seat, view.seats),
    lowName: seat.on_second_board ? "" : seat.low_name,
    byBoard: isIn(seat) ? byBoardOf(seat) : [],
    player: playing ? { ...seat, leading: paid ? seat.won > 0 : seat.leading } : undefined,
    equity,
    split: splitOf(seat),
    outs: paid ? [] : seat.outs,
    // Between hands the prompt names the next button, and the last hand's disc would contradict it.
    position: view.felt?.awaits === "deal" ? "" : position,
    chips: {
      stack: seat.stack,
      tag: tags.filter(Boolean).join(" · "),
      handName: seat.hand_name,
      action: asked ? { kind: "asked", amount: 0 } : lastAction(seat),
      // Equity takes the action's place, which then moves to the tray while there is still betting.
      actionPlace: equity === null && !beaten ? "figure" : phase === "betting" ? "tray" : "",
      acting,
      clock: acting ? view.clock : undefined,
    },
  };
}

/**
 * @param {number} seat
 * @param {BettingView} view
 * @returns {SeatPicture}
 */
function openSeat(seat, { button, phase, hole_cards }) {
  const position = seat === button && phase !== "waiting" && phase !== "result" ? "button" : "";
  const empty = { note: "", cards: [], places: hole_cards, equity: null, outs: [], open: true };
  return { ...empty, seat, name: say("tv.open_seat"), standing: "out", position };
}

/**
 * Returns who is in a seat. One who is being dealt real cards counts as in the hand, although no
 * blind is up yet.
 * @param {BettingView} view
 * @param {number | null} [number] by default the viewer's own seat
 * @returns {Seat | undefined}
 */
export function seatAt(view, number = view.you?.seat) {
  const seat = view.seats.find((s) => s.seat === number);
  const beingDealt = seat && view.phase === "dealing" && readAt(view, seat.seat).dealt_in;
  return beingDealt ? { ...seat, status: "in" } : seat;
}

/**
 * @param {BettingView} view
 * @param {number} seat
 * @returns {Read}
 */
export function readAt({ felt }, seat) {
  const read = felt?.reads.find((r) => r.seat === seat);
  return read ?? { seat, name: "", status: "empty", cards_read: 0 };
}

/** @param {Seat} seat */
export function isIn(seat) {
  return seat.status === "in" || seat.status === "all_in";
}

/**
 * Says whether the viewer is playing real cards that the table is not sure of.
 * @param {Seat} own
 * @param {BettingView} view
 */
export function isUnread(own, view) {
  return Boolean(view.felt) && view.phase !== "dealing" && isIn(own) && own.hand.length === 0;
}

/** @param {Stakes} stakes @param {number} digits how many there is room for in each */
export function blindsOf({ small_blind, big_blind }, digits) {
  return `${chips(small_blind, digits)}/${chips(big_blind, digits)}`;
}

/**
 * Lists the stakes and the hand's number, each as a label and a figure.
 * @param {Stakes & {hand_number: number}} view
 * @returns {[string, string][]}
 */
export function stakesOf(view) {
  const { hand_number, ante, big_blind_ante } = view;
  /** @type {[string, string][]} */
  const facts = [];
  if (hand_number > 0) facts.push([say("stakes.hand"), chips(hand_number)]);
  if (ante > 0) facts.push([say("stakes.ante"), chips(ante, 4)]);
  if (big_blind_ante > 0) facts.push([say("stakes.bb_ante"), chips(big_blind_ante, 4)]);
  return [...facts, [say("stakes.blinds"), blindsOf(view, 3)]];
}

/** @param {BettingView} view @param {number} stack */
export function suggestedTopUp({ buy_in, big_blind }, stack) {
  return Math.max(buy_in.suggested - stack, big_blind);
}

/** @param {Amendment} amendment */
export function describeAmendment(amendment) {
  return say("tv.amendment", { ...amendment, amount: chips(amendment.amount) });
}

/** @param {Seat} seat @param {BettingView} view */
function cardsOf(seat, view) {
  if (seat.hand.length > 0) return seat.hand;
  if (view.phase === "dealing") return faceDown(readAt(view, seat.seat).cards_read);
  return seat.status === "waiting" || seat.status === "sitting_out"
    ? []
    : faceDown(view.hole_cards);
}

/** @param {Seat} seat */
function lastAction({ won, waits_for_blind, status, last_action, blind, bet }) {
  if (won > 0) return { kind: "won", amount: won };
  if (waits_for_blind) return { kind: "awaits_blind", amount: 0 };
  if (status === "folded") return { kind: "fold", amount: 0 };
  return { kind: status === "in" ? last_action || (bet > 0 ? blind : "") : status, amount: bet };
}

/** @param {Felt & Dealing} felt */
function flagOf({ held_back, next_deal, admin_looked }) {
  if (held_back > 0) return say("tv.held_back", { count: held_back });
  if (next_deal) return say("tv.next_deal_held");
  return admin_looked ? say("tv.dealer_looked") : "";
}

/** @param {BettingView} view */
function captionOf({ phase, last_result: last, log, seats, run_it_asked }) {
  const asked = seats.filter(({ seat }) => run_it_asked?.includes(seat));
  if (asked.length > 0) return { label: "", text: waitingFor(asked) };
  const amendment = ["result", "waiting", "dealing"].includes(phase) && last?.amendments?.at(-1);
  const text = amendment && describeAmendment(amendment);
  if (text) return { label: say("tv.correction"), text, warns: true };
  if (last && phase === "result") return { label: "", text: summaryOf(last) };
  if (last && phase === "waiting") return { label: say("tv.last_hand"), text: summaryOf(last) };
  const line = log.at(-1);
  return line ? { label: "", text: line.text } : null;
}

/** @param {Seat[]} seats */
function waitingFor(seats) {
  if (seats.length > MOST_NAMES) return say("tv.waiting_for_many", { count: seats.length });
  return say("tv.waiting_for", { names: namesOf(seats) });
}

/**
 * A pot that was split by board or with a low has too many winning hands for a caption to name.
 * @param {Result} result
 */
function summaryOf({ summary, boards, players }) {
  const split = boards.length > 1 || players.some((player) => player.winning_low_cards);
  const wins = players
    .filter(({ won }) => won > 0)
    .map((p) => say("poker.result.wins", { name: namesOf([p]), chips: chips(p.won) }));
  return (split && wins.join(" · ")) || summary;
}
