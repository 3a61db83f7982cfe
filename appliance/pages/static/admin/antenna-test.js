// The test of a table's antennas: a tile for each, which follows its reads and drop-outs.

import { html } from "../parts/dom.js";
import { badge, count } from "./blocks.js";
import { placeOf, placeTitle, serial } from "./places.js";

/** @typedef {import("./places.js").Antenna} Antenna */

/**
 * @typedef {object} Reception
 * @property {number} antenna
 * @property {number} reads
 * @property {number | null} last_read_seconds_ago
 * @property {number | null} lying null until its reader has reported a removal
 * @property {number | null} drop_outs
 * @property {number[]} [shared_with]
 * @property {boolean} missing
 */

// How long a tile stays lit after a read, if its reader does not say when the card leaves.
const LIT_SECONDS = 2;

/**
 * Orders antennas as the cards are dealt, with the spare ones last.
 * @param {Antenna} antenna
 */
function rank({ antenna_type_name, seat, board = 1 }) {
  return seat ?? 100 + 2 * ["board", "muck", "unknown"].indexOf(antenna_type_name) + board;
}

/**
 * @param {Antenna} antenna
 * @param {Reception} reception
 */
function stateOf({ wrong_key }, { lying, last_read_seconds_ago: age, missing }) {
  if (wrong_key) return { words: "Wrong key", tone: "missing" };
  if (missing) return { words: "Unplugged", tone: "missing" };
  if (lying) return { words: count(lying, "card"), tone: "lit" };
  if (age === null) return { words: "No read yet", tone: "" };
  if (lying === 0) return { words: "Empty", tone: "" };
  return age < LIT_SECONDS ? { words: "Read", tone: "lit" } : { words: `${age} s ago`, tone: "" };
}

/**
 * @param {Antenna} antenna
 * @param {Reception} reception
 * @param {Antenna[]} antennas
 */
function drawTile(antenna, reception, antennas) {
  const { reads, drop_outs, shared_with = [] } = reception;
  const { words, tone } = stateOf(antenna, reception);
  const title = placeTitle(placeOf(antenna));
  // Two antennas of one place may well share a card.
  const neighbours = antennas
    .filter(({ id }) => shared_with.includes(id))
    .map((other) => (other.table ? placeTitle(placeOf(other)) : serial(other)))
    .filter((name) => name !== title);
  return html(
    "li",
    { class: tone },
    html("b", {}, title),
    html("small", {}, html("bdi", {}, serial(antenna))),
    html("strong", {}, words),
    html("small", {}, count(reads, "read") + (drop_outs === 0 ? ", no drop-outs" : "")),
    drop_outs ? badge("warn", count(drop_outs, "drop-out")) : "",
    ...[...new Set(neighbours)].map((name) => badge("bad", `Also at ${name}`)),
  );
}

/** @param {Antenna} device one that the config file places */
function drawAwaited(device) {
  return html(
    "li",
    { class: "missing" },
    html("b", {}, placeTitle(placeOf(device))),
    html("small", {}, html("bdi", {}, device.device_id)),
    html("strong", {}, device.wrong_key ? "Wrong key" : "Not heard from"),
  );
}

/**
 * Draws a tile for each antenna of a test.
 * @param {Reception[]} receptions
 * @param {Antenna[]} antennas with the table's awaited devices
 */
export function drawReceptions(receptions, antennas) {
  return [...antennas]
    .sort((a, b) => rank(a) - rank(b))
    .flatMap((antenna) => {
      if (!antenna.id) return [drawAwaited(antenna)];
      const reception = receptions.find((r) => r.antenna === antenna.id);
      return reception ? [drawTile(antenna, reception, antennas)] : [];
    });
}
