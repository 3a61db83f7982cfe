// A tournament on paper: its terms, its structure, its prizes, and its players with seats or places.

import { chips } from "../parts/chips.js";
import { html } from "../parts/dom.js";
import { say } from "../parts/words.js";
import { drawSection, printSheet } from "./paper.js";
import { describePlace, drawPrizes, drawStructure, drawTable, drawTerms } from "./tables.js";
import { byPlace, describeBuyIn, describeSeat, describeStatus } from "./view.js";

/** @import { Entrant, View } from "./view.js" */

/**
 * Draws the players, without the columns that would be empty.
 * @param {View} view
 */
function drawPlayers({ entrants }) {
  const amount = (/** @type {number} */ n) => (n > 0 ? chips(n) : "");
  /** @type {[string, (entrant: Entrant) => string][]} */
  const all = [
    ["place", describePlace],
    ["name", ({ name }) => name],
    ["seat", describeSeat],
    ["rebuys", ({ rebuys }) => amount(rebuys)],
    ["add_on", ({ add_on }) => amount(Number(add_on))],
    ["paid", ({ paid }) => amount(paid)],
    ["prize", ({ prize }) => amount(prize)],
  ];
  const columns = all.filter(([, cell]) => entrants.some(cell));
  const heads = columns.map(([name]) => say(`printed.head.${name}`));
  const rows = byPlace(entrants).map((entrant) =>
    columns.map(([name, cell]) => html("bdi", { class: name }, cell(entrant))),
  );
  return drawTable("players", heads, rows);
}

/** @param {View} view */
function draw(view) {
  const deal = view.deal ? html("p", {}, say(`clock.deal.${view.deal}`)) : "";
  const prizes = drawSection(say("printed.prizes"), drawPrizes(view), deal);
  const terms = drawSection(say("printed.terms"), drawTerms(view, true));
  return [
    html(
      "div",
      { class: "columns" },
      drawSection(say("clock.structure"), drawStructure(view)),
      html("div", {}, view.prize_pool > 0 ? prizes : "", terms),
    ),
    view.entries > 0 ? drawSection(say("clock.players"), drawPlayers(view)) : "",
  ];
}

printSheet(
  (/** @type {View} */ view) => [
    view.game_name,
    describeBuyIn(view.settings),
    describeStatus(view),
  ],
  draw,
);
