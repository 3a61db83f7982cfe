// The room's nights: their names, the list to pick one from, and results over time.

import { ask } from "./api.js";
import { html, svg } from "./dom.js";
import { dated } from "./formats.js";
import { createGraph, running } from "./graph.js";
import { say } from "./words.js";

/**
 * @typedef {object} Result
 * @property {string} name
 * @property {string} [player_id] none for the house
 * @property {number} bought_in
 * @property {number} cashed_out
 * @property {number} on_table
 * @property {number} net
 * @property {number} corrected the part of net that the admin moved
 */

/**
 * @typedef {object} Night
 * @property {number} id
 * @property {string} played_at
 * @property {string} ended_at "" for tonight
 * @property {Result[]} results
 * @property {number} off_by
 */

/** @typedef {{name: string, player_id?: string, nights: number, net: number}} Total */
/** @typedef {{nights: Night[], totals: Total[], more: boolean}} Nights */

/**
 * Names a night by the day on which it was played.
 * @param {Night} night
 * @param {Intl.DateTimeFormatOptions} [style]
 */
export function dayOf({ played_at, ended_at }, style = { dateStyle: "long" }) {
  return ended_at ? dated(played_at, style) : say("nights.tonight");
}

/**
 * Names a night by its day and hour, since a day may have two.
 * @param {Night} night
 */
export function timeOf(night) {
  return dayOf(night, { dateStyle: "medium", timeStyle: "short" });
}

/**
 * Returns tonight and the earlier nights on which anyone played.
 * @param {Night[]} nights
 */
export function worthPicking(nights) {
  return nights.filter((night) => night.results.length > 0 || !night.ended_at);
}

/** Returns the query that asks a route for the night in this page's address, or "" for tonight. */
export function askedNight() {
  const id = new URLSearchParams(location.search).get("night");
  return id ? `?night=${encodeURIComponent(id)}` : "";
}

/** Makes a drop-down list that opens this page for another night. It is hidden while there is none. */
export function createNightPicker() {
  const root = html("select", { class: "night-picker", "aria-label": say("nights.pick") });
  root.hidden = true;
  root.addEventListener("change", () => {
    const address = new URL(location.href);
    if (root.value) address.searchParams.set("night", root.value);
    else address.searchParams.delete("night");
    location.assign(address);
  });
  // Back restores the page with the choice that left it.
  addEventListener("pageshow", () => {
    for (const option of root.options) option.selected = option.defaultSelected;
  });
  return {
    root,
    /**
     * Fetches the nights, lists them and returns them.
     * @param {number} id of the night on show
     * @returns {Promise<Nights | null>}
     */
    async show(id) {
      const { status, body } = await ask("/api/nights");
      if (status !== 200) return null;
      const options = worthPicking(body.nights).map((night) => {
        const value = night.ended_at ? `${night.id}` : "";
        return new Option(timeOf(night), value, night.id === id, night.id === id);
      });
      root.replaceChildren(...options);
      root.hidden = options.length < 2;
      return body;
    },
  };
}

/**
 * Draws each player's total after each night. The lines have the classes series-0, series-1 and so on.
 * @param {Night[]} latestFirst
 * @param {Total[]} players
 */
export function drawTotals(latestFirst, players) {
  const nights = latestFirst.filter(({ results }) => results.length > 0).reverse();
  const lines = players.map(({ player_id }) =>
    running(nights.map(({ results }) => results.find((r) => r.player_id === player_id)?.net ?? 0)),
  );
  const label = say("nights.graph", { count: nights.length });
  const { root, x, y, trace } = createGraph(lines, label, (step) => {
    const night = nights[step - 1];
    return night ? dayOf(night, { day: "numeric", month: "short" }) : "";
  });
  for (const [i, line] of [...lines.entries()].reverse()) {
    const end = { class: `end series-${i}`, cx: x(nights.length), cy: y(line.at(-1) ?? 0), r: 2.5 };
    root.append(svg("path", { class: `line series-${i}`, d: trace(line) }), svg("circle", end));
  }
  root.classList.add("totals-graph");
  return root;
}
