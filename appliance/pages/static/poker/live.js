// The picture of a live table, which has cards and equity but no betting.

import { say } from "../parts/words.js";
import { byBoardOf } from "./by-board.js";
import { faceDown, namesOf, winningCards } from "./frames.js";
import { boardPictures, holeLights } from "./lights.js";
import { splitOf } from "./split.js";

/** @import { Game, LiveView, Player, Read } from "./frames.js" */
/** @import { Picture, SeatPicture } from "./picture.js" */

/**
 * @param {LiveView} view
 * @returns {Picture}
 */
export function livePicture(view) {
  const { phase, street, last_result: last } = view;
  // Between hands the last one stays on the felt as it ended.
  const hand = street === "idle" && last && !last.misdeal ? last : view;
  const changed = hand !== view && (hand.game_name !== view.game_name || view.bomb_pot);
  const activity = phase === "shuffling" || phase === "dealing" ? say(`activity.${phase}`) : "";
  const certainty = certaintyOf(view);
  const caveat = caveatOf(view, certainty);
  let heading = activity || say(street === "idle" ? "tv.awaiting_deal" : `street.${street}`);
  if (certainty === "dealing" && phase !== "shuffling") {
    heading = say(caveat ? "tv.dealing_provisional" : "activity.dealing");
  }
  return {
    seats: view.seats.map((seat) => seatPicture(seat, hand, view)),
    game: hand,
    next: changed ? view : view.next_hand,
    boards: boardPictures(hand.boards, hand.players),
    activity,
    heading,
    certainty,
    caveat,
    warnings: [
      certainty === "doubtful" ? say("tv.check_cards", { caveat }) : "",
      view.admin_looked ? view.look || say("tv.looked") : "",
    ].filter(Boolean),
    caption: verdict(view) ?? lastResult(view),
  };
}

/**
 * @param {Read} read
 * @param {Game & {players: Player[]}} hand
 * @param {LiveView} view
 * @returns {SeatPicture}
 */
function seatPicture(
  { seat, name, status, cards_read },
  { players, hole_cards },
  { street, phase, board },
) {
  const player = players.find((p) => p.seat === seat);
  const idle = street === "idle";
  const due = idle || (status === "empty" && phase === "dealing" && board.length === 0);
  // Before the first hand nobody is out of anything.
  const out = !player && status !== "dealing" && (!idle || players.length > 0);
  const read = status === "dealing" ? Math.min(Math.max(cards_read, 1), hole_cards - 1) : 0;
  const backs = faceDown(player || status === "folded" ? hole_cards : read);
  const byBoard = byBoardOf(player);
  const note = say(due ? "tv.awaiting_deal" : `tv.status.${status}`);
  return {
    seat,
    name: (player?.name ?? name) || say("tv.seat", { seat }),
    note: (byBoard.length === 0 && player?.hand_name) || note,
    standing: player?.leading ? "leading" : out ? "out" : "plain",
    cards: player?.hand.length ? player.hand : backs,
    places: hole_cards,
    lights: holeLights(player, players),
    lowName: byBoard.length === 0 ? player?.low_name : "",
    byBoard,
    player: idle ? undefined : player,
    equity: player?.equity ?? null,
    split: splitOf(player),
    outs: idle ? [] : (player?.outs ?? []),
  };
}

/**
 * Equity is not final halfway through a deal. That must not look like an alarm, or the room would
 * learn to ignore the real one.
 * @param {LiveView} view
 */
function certaintyOf({ equity_incomplete, phase, board, seats }) {
  if (equity_incomplete) return "doubtful";
  if (phase === "playing") return "exact"; // or a hand that is dealt in late would flicker the screen
  return board.length === 0 && seats.some((s) => s.status === "dealing") ? "dealing" : "exact";
}

/**
 * @param {LiveView} view
 * @param {Picture["certainty"]} certainty
 */
function caveatOf({ players }, certainty) {
  const priced = players.some((player) => player.equity !== null);
  if (certainty === "exact") return "";
  if (certainty === "dealing") return priced ? say("equity.not_final") : "";
  // Too many cards leave no equity, even for hands that are face up.
  const faceUp = players.length > 1 && players.every((player) => player.hand.length > 0);
  return say(faceUp && !priced ? "equity.none" : "equity.doubtful");
}

/**
 * Says how a hand that is decided stands. Without the betting, it cannot say who won the pot.
 * @param {LiveView} view
 */
function verdict({ players, seats, equity_incomplete }) {
  if (equity_incomplete) return null;
  const lastIn = players.length === 1 && seats.some((seat) => seat.status === "folded");
  const best = lastIn ? players : players.filter(isBest);
  if (best.length === 0) return null;
  const label = say(lastIn ? "tv.last_in" : "tv.best_hands", { count: best.length });
  return { label, text: say("plain", { text: namesOf(best) }) };
}

/**
 * One deal usually follows another with no pause, so the last result stays up until the flop.
 * @param {LiveView} view
 */
function lastResult({ last_result: last, board, street }) {
  if (!last || board.length > 0 || (!last.summary && last.players.length === 0)) return null;
  const label = say("tv.last_hand");
  const best = last.players.filter(isBest);
  // A caption has no room to name the winning hands of two boards, or of a high and a low.
  const split = last.boards.length > 1 || best.some((player) => player.winning_low_cards);
  if (split && best.length > 0) {
    return { label, text: say("tv.held_best", { names: namesOf(best) }) };
  }
  const text = last.summary || say("tv.ended_with", { names: namesOf(last.players) });
  // Between hands the whole of the last one is on the felt already.
  return { label, text, cards: street === "idle" ? [] : best[0]?.winning_cards };
}

/** @param {Player} player */
function isBest(player) {
  return winningCards([player]).length > 0;
}
