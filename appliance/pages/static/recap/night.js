// A player's night, as GET /api/recap sends it.

/**
 * @typedef {object} Hand
 * @property {string} game_id
 * @property {string} table
 * @property {number} hand_number
 * @property {import("../parts/card.js").Face[]} hand
 * @property {string} variant
 * @property {string} game_name
 * @property {number} hole_cards
 * @property {boolean} bomb_pot
 * @property {boolean} tournament its chips count in none of the night's amounts
 * @property {import("../parts/card.js").Face[][]} boards
 * @property {string} hand_name
 * @property {string} [low_name]
 * @property {{hand_name: string, low_name?: string}} [on_second_board]
 * @property {"preflop" | "flop" | "turn" | "river" | ""} folded_on
 * @property {number} net
 * @property {number} corrected
 * @property {number | null} expected
 */

/**
 * @typedef {object} Night
 * @property {number} night its id
 * @property {Hand[]} hands oldest first
 * @property {number} net
 * @property {number} expected
 * @property {number} all_ins
 * @property {number} decisions
 * @property {number} vpip
 * @property {number} pfr
 * @property {boolean} partial
 */

export {};
