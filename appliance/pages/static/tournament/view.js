// A tournament's frames, as engine/tournament/view.go defines them, and the words that its pages share.

import { address, tableID } from "../parts/api.js";
import { chips } from "../parts/chips.js";
import { LANGUAGE, ordinal, say } from "../parts/words.js";

/**
 * @typedef {object} Level
 * @property {number} seconds
 * @property {boolean} [break]
 * @property {number} [small_blind]
 * @property {number} [big_blind]
 * @property {number} [ante]
 * @property {number} [big_blind_ante]
 * @typedef {Level & {number: number}} Blinds `number` leaves out the breaks, and is 0 for one
 */

/**
 * @typedef {object} Settings
 * @property {string} name
 * @property {string} variant
 * @property {string} limit
 * @property {"physical" | "phones"} play
 * @property {number} seats
 * @property {number} starting_stack
 * @property {number} buy_in
 * @property {Level[]} levels
 * @property {number[] | null} payouts
 * @property {number} late_entry_until a place in `levels`, from 1, or 0 for never
 * @property {number} rebuy_until
 * @property {number} add_on_until
 * @property {number} rebuy_cost
 * @property {number} rebuy_chips
 * @property {number} max_rebuys
 * @property {number} add_on_cost
 * @property {number} add_on_chips
 */

/**
 * @typedef {object} Entrant
 * @property {string} player_id
 * @property {string} name
 * @property {string | null} table
 * @property {number | null} table_number
 * @property {number | null} seat
 * @property {number} stack
 * @property {number | null} place
 * @property {number} prize
 * @property {number} rebuys
 * @property {boolean} add_on
 * @property {number} paid
 * @property {boolean} may_rebuy
 * @property {boolean} may_add_on
 */

/**
 * @typedef {object} Move
 * @property {number} id
 * @property {string} player_id
 * @property {string} name
 * @property {number} from_table
 * @property {number} from_seat
 * @property {number} to_table
 * @property {number} to_seat
 * @property {"balance" | "break" | "final" | "host" | "undo"} why
 */

/**
 * @typedef {object} Tournament
 * @property {string} id
 * @property {string} name
 * @property {Settings["play"]} play
 * @property {string} game_name
 * @property {Settings} settings
 * @property {Summary["status"]} status
 * @property {boolean} cancelled
 * @property {number} level
 * @property {number} remaining_ms when the frame was sent
 * @property {boolean} ticking
 * @property {boolean} on_break
 * @property {boolean} break_waits
 * @property {Blinds} blinds in a break, those that follow it
 * @property {Blinds | null} next_blinds
 * @property {number | null} break_after_ms from the end of this level
 * @property {number} entries
 * @property {number} players_left
 * @property {number} rebuys
 * @property {number} add_ons
 * @property {number} chips
 * @property {number} average_stack
 * @property {number} prize_pool
 * @property {number[]} prizes
 * @property {"" | "icm" | "chips" | "hand"} deal
 * @property {boolean} entry_open
 * @property {boolean} rebuy_open
 * @property {boolean} add_on_open
 * @property {boolean} bubble
 * @property {boolean} hand_for_hand
 * @property {boolean} final_table
 * @property {{id: string, number: number, players: number, at?: string}[]} tables
 * @property {{at: string, table: number} | null} feature the table that plays on the antennas
 * @property {boolean} hands_in_play
 * @property {Entrant[]} entrants
 * @property {Entrant | null} you
 * @property {Move[]} moves
 * @property {Line[]} log
 * @property {Line | null} undo
 * @typedef {{id: number, text: string, key: string}} Line
 * @typedef {import("../parts/socket.js").Frame & Tournament} View
 */

/**
 * A tournament in the list of them.
 * @typedef {object} Summary
 * @property {string} id
 * @property {string} name
 * @property {string} game
 * @property {"registering" | "running" | "paused" | "finished"} status
 * @property {boolean} cancelled
 * @property {number} buy_in
 * @property {number} entries
 * @property {number} players_left
 * @property {boolean} entry_open
 * @property {boolean} [entered]
 * @property {string} [stopped]
 */

/**
 * Returns the address of one of a tournament's pages.
 * @param {"clock" | "tournament" | "host" | "sheet"} page
 */
export function pageOf(page, id = tableID()) {
  return address(`/${page}/${encodeURIComponent(id)}`).href;
}

/** @param {string} table */
export function tablePage(table) {
  return address(`/play/${encodeURIComponent(table)}`).href;
}

/** @param {{status: string}} view */
export function isUnderWay({ status }) {
  return status === "running" || status === "paused";
}

/**
 * Says whether the seats are drawn and the clock is yet to start.
 * @param {View} view
 */
export function awaitsStart({ status, level, remaining_ms, settings }) {
  const whole = 1000 * (settings.levels[0]?.seconds ?? 0);
  return status === "paused" && level === 1 && remaining_ms === whole;
}

/**
 * Gives each level the number that people call it by.
 * @template {Level} Item
 * @param {Item[]} levels
 * @returns {(Item & Blinds)[]}
 */
export function numbered(levels) {
  let number = 0;
  return levels.map((level) => ({ ...level, number: level.break ? 0 : ++number }));
}

/** @param {Blinds} level */
export function nameLevel({ number }) {
  return number === 0 ? say("clock.break") : say("clock.level", { number });
}

/** @param {View} view */
export function nameCurrentLevel(view) {
  return view.on_break ? say("clock.break") : nameLevel(view.blinds);
}

/**
 * Says why the clock stands still, or returns "".
 * @param {View} view
 */
export function describeHold(view) {
  if (awaitsStart(view)) return say("clock.starting_soon");
  if (view.status === "paused") return say("clock.paused");
  return view.break_waits ? say("clock.break_waits") : "";
}

/** @param {Level} level @param {number} [digits] how many there is room for in each */
export function describeBlinds({ small_blind = 0, big_blind = 0 }, digits) {
  return `${chips(small_blind, digits)} / ${chips(big_blind, digits)}`;
}

/** @param {Level} level @param {number} [digits] */
export function describeAnte({ ante, big_blind_ante }, digits) {
  if (big_blind_ante) return say("clock.big_blind_ante", { amount: chips(big_blind_ante, digits) });
  return ante ? say("clock.ante", { amount: chips(ante, digits) }) : "";
}

/** @param {Level} level @param {number} [digits] */
export function describeStakes(level, digits) {
  return [describeBlinds(level, digits), describeAnte(level, digits)].filter(Boolean).join(" · ");
}

/** @param {{table_number: number | null, seat: number | null}} entrant */
export function describeSeat({ table_number: table, seat }) {
  return seat === null ? "" : say("clock.table_and_seat", { table, seat });
}

/** @param {{buy_in: number}} settings */
export function describeBuyIn({ buy_in }) {
  return buy_in > 0 ? say("clock.buy_in", { amount: chips(buy_in) }) : say("clock.free");
}

/** @param {Summary | View} tournament */
export function describeStatus({ status, cancelled, entries, players_left }) {
  if (cancelled) return say("clock.cancelled");
  if (status === "finished") return say("clock.finished");
  if (status === "registering") return say("clock.entered", { count: entries });
  return say("clock.left_of", { left: players_left, entries });
}

/**
 * Lists what may be bought besides the first entries, and until when.
 * @param {View} view
 * @param {boolean} [always] also what is not open at present
 */
export function describeOffers(view, always = view.status === "registering") {
  const { settings } = view;
  const levels = numbered(settings.levels);
  return /** @type {const} */ ([
    ["late_entry", view.entry_open, settings.buy_in, settings.starting_stack],
    ["rebuy", view.rebuy_open, settings.rebuy_cost, settings.rebuy_chips],
    ["add_on", view.add_on_open, settings.add_on_cost, settings.add_on_chips],
  ]).flatMap(([kind, open, cost, amount]) => {
    const last = settings[`${kind}_until`];
    if (last === 0 || !(open || always)) return [];
    const number = levels.slice(0, last).filter((level) => !level.break).length;
    const until = levels[last - 1]?.break
      ? say("clock.until_break", { number: number + 1 })
      : say("clock.until", { number });
    const price = say("clock.price", { amount: chips(amount), cost: chips(cost) });
    return [{ kind, name: say(`clock.offer.${kind}`), until, price }];
  });
}

/**
 * Lists the prizes, with a run of equal ones on one line, such as "7th–9th".
 * @param {number[]} prizes
 */
export function groupPrizes(prizes) {
  return prizes.flatMap((amount, i) => {
    if (amount === prizes[i - 1]) return [];
    let last = i;
    while (prizes[last + 1] === amount) last++;
    const places = [...new Set([i + 1, last + 1])].map(ordinal).join("–");
    return [{ places, amount }];
  });
}

/**
 * @template {{name: string}} Named
 * @param {Named[]} players
 */
export function byName(players) {
  return [...players].sort((a, b) => a.name.localeCompare(b.name, LANGUAGE, { numeric: true }));
}

/**
 * Puts those who are still in first, by name, and then the others by place.
 * @param {Entrant[]} entrants
 */
export function byPlace(entrants) {
  return byName(entrants).sort((a, b) => (a.place ?? 0) - (b.place ?? 0));
}
