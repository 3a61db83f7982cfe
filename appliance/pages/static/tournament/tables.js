// A tournament's structure, prizes and players as tables, for a phone and for paper.

import { chips } from "../parts/chips.js";
import { html } from "../parts/dom.js";
import { ordinal, say } from "../parts/words.js";
import { duration } from "./countdown.js";
import { describeBlinds, describeOffers, groupPrizes, numbered } from "./view.js";

/** @import { Entrant, View } from "./view.js" */
/** @typedef {Node | string} Cell */

/**
 * @param {string} name its class
 * @param {string[]} heads
 * @param {Cell[][]} rows
 */
export function drawTable(name, heads, rows) {
  const head = html("tr", {}, ...heads.map((text) => html("th", { scope: "col" }, text)));
  const body = rows.map((cells) => html("tr", {}, ...cells.map((cell) => html("td", {}, cell))));
  const top = heads.length > 0 ? html("thead", {}, head) : "";
  return html("table", { class: name }, top, html("tbody", {}, ...body));
}

/** @param {View} view */
export function drawStructure({ settings }) {
  const levels = numbered(settings.levels);
  const byBigBlind = levels.some((level) => level.big_blind_ante);
  const antes = say(byBigBlind ? "stakes.bb_ante" : "stakes.ante");
  const heads = [say("clock.head.level"), say("stakes.blinds"), antes, say("clock.head.time")];
  const rows = levels.map((level) => {
    const { number } = level;
    const ante = level.big_blind_ante || level.ante;
    if (level.break) return ["", say("clock.break"), "", duration(level.seconds)];
    return [`${number}`, describeBlinds(level), ante ? chips(ante) : "", duration(level.seconds)];
  });
  const table = drawTable("structure", heads, rows);
  for (const [i, row] of table.querySelectorAll("tbody tr").entries()) {
    row.classList.toggle("rest", !!levels[i]?.break);
  }
  return table;
}

/** @param {View} view */
export function drawPrizes({ prize_pool, prizes, deal }) {
  const rows = deal ? [] : groupPrizes(prizes).map(({ places, amount }) => [places, chips(amount)]);
  return drawTable("prizes", [], [[say("clock.prize_pool"), chips(prize_pool)], ...rows]);
}

/** @param {View} view @param {boolean} [always] also lists the offers that have closed */
export function drawTerms(view, always) {
  const offers = describeOffers(view, always).map(({ kind, name, until, price }) => [
    name,
    kind === "late_entry" ? until : `${price}, ${until}`,
  ]);
  const stack = [say("clock.starting_stack"), chips(view.settings.starting_stack)];
  return drawTable("offers", [], [stack, ...offers]);
}

/** @param {Entrant} entrant */
export function describePlace({ place }) {
  return place === null ? "" : ordinal(place);
}
