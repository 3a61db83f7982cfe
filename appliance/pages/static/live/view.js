// The frames of a live table, as engine/live/view.go defines them.

/** @typedef {import("../parts/card.js").Face} Face */

/**
 * A complete hand that is still in. While it is hidden, only its seat and name are filled.
 * @typedef {object} Player
 * @property {number} seat
 * @property {string} name
 * @property {Face[]} hand
 * @property {number | null} equity
 * @property {string} hand_name
 * @property {boolean} leading
 * @property {Face[]} outs
 * @property {Face[]} winning_cards
 */

/**
 * @typedef {object} Seat
 * @property {number} seat
 * @property {string} name
 * @property {"empty" | "dealing" | "in" | "folded"} status
 * @property {number} cards_read
 */

/**
 * @typedef {object} Result
 * @property {Face[]} board
 * @property {Player[]} players
 * @property {string} summary
 * @property {boolean} misdeal
 */

/**
 * @typedef {object} Table
 * @property {string | null} game_id
 * @property {"idle" | "shuffling" | "dealing" | "playing" | "gathering"} phase
 * @property {"idle" | "preflop" | "flop" | "turn" | "river"} street
 * @property {Face[]} board
 * @property {Player[]} players
 * @property {Seat[]} seats
 * @property {boolean} equity_incomplete
 * @property {boolean} admin_looked
 * @property {string} look how someone came to learn of a hidden card
 * @property {Result | null} last_result
 */

/** @typedef {import("../parts/socket.js").Frame & Table} View */

/**
 * Returns the hand to lay out: the one in play or, between games, the last one as it ended.
 * @param {View} view
 * @returns {{board: Face[], players: Player[]}}
 */
export function handOnShow(view) {
  const last = view.last_result;
  return view.street === "idle" && last && !last.misdeal ? last : view;
}

/**
 * Returns those who hold the best five cards. There are none before the river, or face down.
 * @param {Player[]} players
 */
export function bestHands(players) {
  return players.filter((player) => player.winning_cards.length > 0);
}

/**
 * Names what the dealer is doing between hands, or returns "". Meanwhile the view may still hold
 * the last hand.
 * @param {View} view
 */
export function activityOf({ phase }) {
  return phase === "shuffling" ? "Shuffling" : phase === "dealing" ? "Dealing" : "";
}

/**
 * Says how far to trust the equity. It is not final halfway through a deal, and that must not look
 * like an alarm, or the room would learn to ignore the real one.
 * @param {View} view
 * @returns {"exact" | "dealing" | "doubtful"}
 */
export function certainty({ equity_incomplete, phase, board, seats }) {
  if (equity_incomplete) return "doubtful";
  if (phase === "playing") return "exact"; // a hand that is drawn in late must not make the screen flicker
  return board.length === 0 && seats.some((s) => s.status === "dealing") ? "dealing" : "exact";
}

/**
 * Words a doubt for the room. Too many cards leave no equity, even for hands that are face up.
 * @param {View} view
 */
export function warningOf({ players }) {
  const unpriced = players.length > 1 && players.every((p) => p.hand.length && p.equity === null);
  return unpriced ? "No equity" : "Equity may be wrong";
}
