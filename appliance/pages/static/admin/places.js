// The places at a table, in words and as a map.

import { svg } from "../parts/dom.js";

/** @typedef {{role: "player" | "board" | "muck" | "unknown", seat?: number, second?: boolean}} Place */

/**
 * @typedef {object} Antenna
 * @property {number} id 0 for a device in the config file that has yet to be heard from
 * @property {string} device_id
 * @property {number} pair_id
 * @property {Place["role"]} antenna_type_name
 * @property {string} [table]
 * @property {number} [seat]
 * @property {number} [board] 2 under the second board
 * @property {boolean} read_only
 * @property {boolean} [whole_device]
 * @property {boolean} [wrong_key]
 */

/** @param {Antenna} antenna */
export function serial({ device_id, pair_id }) {
  return `${device_id}-${pair_id}`;
}

/**
 * @param {Antenna} antenna
 * @returns {Place}
 */
export function placeOf({ antenna_type_name, seat, board }) {
  return { role: antenna_type_name, seat, second: board === 2 };
}

/**
 * Names a place within a sentence.
 * @param {Place} place
 */
export function placeName({ role, seat, second }) {
  if (second) return "the second board";
  return { player: `seat ${seat}`, board: "the board", muck: "the muck", unknown: "spare" }[role];
}

/**
 * Names a place by itself.
 * @param {Place} place
 */
export function placeTitle({ role, seat, second }) {
  if (second) return "Second board";
  return { player: `Seat ${seat}`, board: "Board", muck: "Muck", unknown: "No place" }[role];
}

/**
 * Lists a table's places in the order of dealing.
 * @param {number} seats
 * @param {number} boards
 * @returns {Place[]}
 */
export function placesOf(seats, boards) {
  /** @type {Place[]} */
  const players = Array.from({ length: seats }, (_, i) => ({ role: "player", seat: i + 1 }));
  /** @type {Place[]} */
  const middle = [{ role: "board" }, { role: "board", second: true }];
  return [...players, ...middle.slice(0, boards), { role: "muck" }];
}

/**
 * Draws a table as its dealer sees it, with seat 1 on the left.
 * @param {number} seats
 * @param {Place[]} placed those that have an antenna
 * @param {Place | undefined} wanted
 * @param {number} boards
 */
export function drawMap(seats, placed, wanted, boards) {
  const places = placesOf(seats, boards);
  const [board, muck] = boards === 2 ? [64, 138] : [88, boards === 1 ? 134 : 100];
  const marks = places.map((place) => {
    const same = (/** @type {Place} */ other) => placeName(other) === placeName(place);
    const state = wanted && same(wanted) ? "wanted" : placed.some(same) ? "placed" : "";
    // With no board there is no dealer's chair either, and seat 1 is north.
    const share = boards > 0 ? (place.seat ?? 0) / (seats + 1) : ((place.seat ?? 0) + 1) / seats;
    const turn = 2 * Math.PI * share;
    const [x, y, width] = place.seat
      ? [160 - 138 * Math.sin(turn), 100 + 78 * Math.cos(turn), 34]
      : place.role === "board"
        ? [160, place.second ? 101 : board, 150]
        : [160, muck, 70];
    return svg(
      "g",
      { class: state, transform: `translate(${x} ${y})` },
      svg("rect", { x: -width / 2, y: -17, width, height: 34, rx: 17 }),
      svg("text", { y: 5.5 }, `${place.seat ?? placeTitle(place)}`),
    );
  });
  const felt = svg("ellipse", { cx: 160, cy: 100, rx: 138, ry: 78 });
  return svg("svg", { class: "table-map", viewBox: "0 0 320 200" }, felt, ...marks);
}
