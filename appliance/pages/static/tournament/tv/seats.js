// Names with the seats that they are to take.

import { html } from "../../parts/dom.js";
import { phrase } from "../../parts/words.js";
import { byName } from "../view.js";
import { createWall } from "./wall.js";

/** @typedef {{name: string, table: number | null, seat: number | null}} Seating */

/**
 * Lists the seats by name, since that is what a player looks for.
 * @param {import("../view.js").View} view
 * @returns {Seating[]}
 */
export function seatsOf({ entrants }) {
  const seated = entrants.filter(({ seat }) => seat !== null);
  return byName(seated).map(({ name, table_number, seat }) => ({
    name,
    table: table_number,
    seat,
  }));
}

/**
 * @param {string} name its class
 * @param {number} smallest
 * @param {number} largest
 */
export function createSeatWall(name, smallest, largest) {
  const shape = { width: 18, height: 1.6, smallest, largest };
  return createWall(name, shape, (/** @type {Seating} */ { name, table, seat }) => {
    const numbers = { table: html("b", {}, `${table}`), seat: html("b", {}, `${seat}`) };
    return [
      html("bdi", { class: "clipped" }, name),
      html("span", { class: "where" }, ...phrase("clock.table_and_seat", numbers)),
    ];
  });
}
