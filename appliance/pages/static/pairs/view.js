// What a Pidro tournament's frames hold, and the words that its pages share.

import { say } from "../parts/words.js";

/**
 * @typedef {object} Settings
 * @property {string} name
 * @property {"physical" | "phones"} play
 * @property {"swiss" | "round_robin"} format
 * @property {number} rounds 0 lets the field decide
 * @property {"" | "house" | "finnish"} rules
 * @property {number} goal
 * @property {number} buy_in for each player
 * @property {number[] | null} payouts
 * @property {number} draw_after_seconds
 * @property {string[] | null} antenna_tables
 */

/**
 * @typedef {object} Pair
 * @property {string} player_id its first player's
 * @property {string} name
 * @property {{player_id: string, name: string}[]} players
 * @property {number} rank
 * @property {number} played
 * @property {number} won
 * @property {number} difference
 * @property {number | null} place
 * @property {number} prize
 * @property {boolean} withdrawn
 * @property {boolean} seeks_partner
 */

/** @typedef {"north_south" | "east_west"} Team */
/** @typedef {{player_id: string, name: string, score: number | null}} Side */

/**
 * @typedef {object} Match
 * @property {number} round
 * @property {number} table_number 0 if no game is played
 * @property {string} table the id of its table, or ""
 * @property {Side} north_south
 * @property {Side | null} east_west null for a bye
 * @property {Team | null} winner
 * @property {"" | "host" | "table" | "walkover"} source
 */

/**
 * @typedef {object} Own
 * @property {string} id
 * @property {string} name
 * @property {"physical" | "phones"} play
 * @property {Settings} settings
 * @property {"registering" | "running" | "paused" | "finished"} status
 * @property {boolean} cancelled
 * @property {boolean} entry_open
 * @property {number} prize_pool
 * @property {number} round
 * @property {number} last_round
 * @property {boolean} round_over
 * @property {boolean} may_redraw
 * @property {Pair[]} entrants
 * @property {Pair[]} standings
 * @property {Match[]} matches
 * @property {Pair | null} you
 * @property {{id: number, text: string}[]} log
 * @property {{id: number, text: string} | null} undo
 */

/** @typedef {import("../parts/socket.js").Frame & Own} View */

/** @param {View} view @param {number} [round] */
export function matchesOf(view, round = view.round) {
  return view.matches.filter((match) => match.round === round);
}

/** @param {Match} match @param {Pair | null} pair */
export function playsIn({ north_south, east_west }, pair) {
  return pair !== null && [north_south.player_id, east_west?.player_id].includes(pair.player_id);
}

/** @param {View} view */
export function describeProgress({ status, cancelled, entrants, round, last_round }) {
  if (cancelled) return say("clock.cancelled");
  if (status === "finished") return say("clock.finished");
  if (status === "registering") return say("pairs.entered", { count: entrants.length });
  return say("pairs.round_of", { round, last: last_round });
}

/** @param {View} view */
export function describeTerms({ settings: { format, rules, goal } }) {
  const named = rules ? [say(`pidro.rules.${rules}`)] : [];
  return [say(`pairs.format.${format}`), ...named, say("pairs.goal", { goal })].join(" · ");
}

/**
 * Says what the round in play is waiting for.
 * @param {View} view
 */
export function describeWait(view) {
  if (!view.round_over) {
    const count = matchesOf(view).filter((match) => !match.source).length;
    return say("pairs.wait.tables", { count });
  }
  if (view.status === "paused") return say("pairs.wait.paused");
  return say(view.round < view.last_round ? "pairs.wait.draw" : "pairs.wait.finish");
}

/**
 * Says what a match has in place of a score, or returns "".
 * @param {Match} match
 */
export function describeUnplayed({ source, east_west }) {
  if (source !== "walkover") return "";
  return say(east_west ? "pairs.walkover" : "pairs.bye");
}
