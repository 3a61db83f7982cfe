// All the nights together, for a phone or a TV: each player's total, and how it came about.

import { ask } from "../parts/api.js";
import { createBanner, createRoomNotice } from "../parts/banner.js";
import { chips, signed } from "../parts/chips.js";
import { html, link, redraw } from "../parts/dom.js";
import { drawTotals, timeOf } from "../parts/nights.js";
import { phrase, say } from "../parts/words.js";
import { createList, drawNet } from "./list.js";

/** @typedef {import("../parts/nights.js").Night} Night */
/** @typedef {import("../parts/nights.js").Total} Total */

const REFRESH_MS = 15000;

/** There are colours for this many lines. */
const LINES = 10;

/**
 * Returns the players who get a line, who are those that won or lost the most.
 * @param {Total[]} totals
 */
function graphed(totals) {
  const largest = [...totals].sort((a, b) => Math.abs(b.net) - Math.abs(a.net)).slice(0, LINES);
  return totals.filter((total) => largest.includes(total));
}

/** @param {Night} night */
function drawNight(night) {
  const { id, results, off_by, ended_at } = night;
  const [best] = results;
  /** @type {(Node | string)[]} */
  const facts = [say("nights.players", { count: results.filter((r) => r.player_id).length })];
  if (best && best.net > 0) {
    const args = { name: html("bdi", {}, best.name), amount: signed(best.net) };
    facts.push(" · ", ...phrase("nights.best", args));
  }
  if (off_by !== 0) facts.push(" · ", say("nights.off", { amount: chips(Math.abs(off_by)) }));
  const open = link("", ended_at ? `/ledger?night=${id}` : "/ledger", timeOf(night));
  return html("li", {}, html("p", { class: "who" }, open), html("small", {}, ...facts));
}

const fault = createBanner("fault");
const totals = createList("totals", "results");
const nights = createList("nights");
const graph = html("div");
const overTime = html(
  "section",
  { class: "panel over-time" },
  html("h2", { class: "rubric" }, say("nights.over_time")),
  graph,
);

/** @param {import("../parts/nights.js").Nights} list */
function show(list) {
  const played = list.nights.filter(({ results }) => results.length > 0);
  const lines = graphed(list.totals);
  /** @param {Total} total */
  const drawTotal = (total) => {
    const row = drawNet(total, say("nights.count", { count: total.nights }), list.totals);
    if (lines.includes(total)) row.classList.add("keyed", `series-${lines.indexOf(total)}`);
    return row;
  };
  const remark = list.more ? say("nights.latest", { count: list.nights.length }) : "";
  totals.show(list.totals, drawTotal, remark);
  nights.show(played, drawNight);
  overTime.hidden = played.length === 0;
  redraw(graph, list, () => [drawTotals(played, lines)]);
}

async function refresh() {
  const answer = await ask("/api/nights");
  fault.report(answer, "ledger.stale");
  if (answer.status === 200) show(answer.body);
  setTimeout(refresh, REFRESH_MS);
}

const csv = { class: "button export", href: "/api/nights.csv", download: "" };
const header = html(
  "header",
  {},
  link("brand", "/", "Cardroom"),
  html("h1", {}, say("nights.all")),
  html("nav", {}, link("button", "/ledger", say("ledger.heading"))),
  html("a", csv, say("ledger.export")),
);
const page = html("main", { class: "ledger season column" }, header);
page.append(overTime, totals.root, nights.root);
document.body.append(fault.root, createRoomNotice(), page);
refresh();
