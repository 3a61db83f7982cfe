// A tournament on paper: its terms, its structure, its prizes, and its players with seats or places.

import { tableID } from "../parts/api.js";
import { followWithBanners } from "../parts/banner.js";
import { chips } from "../parts/chips.js";
import { button, html, redraw } from "../parts/dom.js";
import { dated } from "../parts/formats.js";
import { say } from "../parts/words.js";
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

/** @param {string} title @param {(Node | string)[]} children */
function drawSection(title, ...children) {
  return html("section", {}, html("h2", {}, title), ...children);
}

/** @param {View} view */
function draw(view) {
  const facts = [view.game_name, describeBuyIn(view.settings), describeStatus(view)];
  const deal = view.deal ? html("p", {}, say(`clock.deal.${view.deal}`)) : "";
  const prizes = drawSection(say("printed.prizes"), drawPrizes(view), deal);
  const terms = drawSection(say("printed.terms"), drawTerms(view, true));
  const today = dated(Date.now(), { dateStyle: "long" });
  return [
    html("header", {}, html("h1", {}, view.name), html("p", {}, facts.join(" · "))),
    html(
      "div",
      { class: "columns" },
      drawSection(say("clock.structure"), drawStructure(view)),
      html("div", {}, view.prize_pool > 0 ? prizes : "", terms),
    ),
    view.entries > 0 ? drawSection(say("clock.players"), drawPlayers(view)) : "",
    html("footer", {}, say("printed.on", { date: today })),
  ];
}

const paper = html("main", { class: "paper" });
document.body.append(html("nav", {}, button("button primary", print, say("printed.print"))), paper);
followWithBanners(tableID(), (/** @type {View} */ view) => {
  document.title = view.name;
  redraw(paper, view.revision, () => draw(view));
});
