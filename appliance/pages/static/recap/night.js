// A player's night, as GET /api/recap sends it.

/**
 * @typedef {object} Hand
 * @property {string} game_id
 * @property {string} table
 * @property {number} hand_number
 * @property {import("../parts/card.js").Face[]} hand
 * @property {import("../parts/card.js").Face[]} board
 * @property {string} hand_name
 * @property {"preflop" | "flop" | "turn" | "river" | ""} folded_on
 * @property {number} net
 * @property {number} corrected
 * @property {number | null} expected
 */

/**
 * @typedef {object} Night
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
