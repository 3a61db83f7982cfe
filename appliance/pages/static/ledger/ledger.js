// The night's ledger, for a phone or a TV: results, who owes whom, and the grants.

import { ask } from "../parts/api.js";
import { createBanner, createRoomNotice } from "../parts/banner.js";
import { chips, signed, toneOf } from "../parts/chips.js";
import { html, link, redraw, setText } from "../parts/dom.js";
import { measured } from "../parts/measure.js";
import { phrase, say } from "../parts/words.js";

const REFRESH_MS = 3000;
const PAGE_MS = 8000;

/** With more rows than this in a list, a TV gives every list its full height. */
const ROOMY_ROWS = 8;

/**
 * @typedef {object} Result
 * @property {string} name
 * @property {number} bought_in
 * @property {number} cashed_out
 * @property {number} on_table
 * @property {number} net
 * @property {number} corrected the part of net that the admin moved
 */

/** @typedef {{from: string, to: string, amount: number}} Debt */
/** @typedef {Debt & {kind: string, memo: string}} Grant */
/** @typedef {{results: Result[], debts: Debt[], grants: Grant[], more_grants: boolean}} Night */

/**
 * Makes a list under a heading.
 * @param {"results" | "debts" | "grants"} name
 */
function createList(name) {
  const title = say(`ledger.title.${name}`);
  const list = measured(html("ol", { tabindex: 0, "aria-label": title }));
  const note = html("p");
  setInterval(() => turnPage(list), PAGE_MS);
  return {
    root: html(
      "section",
      { class: `panel ${name}` },
      html("h2", { class: "rubric" }, title),
      note,
      list,
    ),
    /**
     * @template Item
     * @param {Item[]} items
     * @param {(item: Item, index: number, items: Item[]) => Node} draw
     * @param {string} [remark]
     */
    show(items, draw, remark = "") {
      setText(note, items.length > 0 ? remark : say(`ledger.empty.${name}`));
      list.hidden = items.length === 0;
      list.style.setProperty("--rows", `${items.length}`);
      list.classList.toggle("long", items.length > ROOMY_ROWS);
      redraw(list, items, () => items.map(draw));
    },
  };
}

/**
 * Shows the next part of a list that is too long even in small type, since nobody scrolls a TV.
 * @param {HTMLElement} list
 */
function turnPage(list) {
  if (list.matches(":hover, :focus")) return;
  const next = list.scrollTop + list.clientHeight;
  list.scrollTop = next < list.scrollHeight - 1 ? next - 0.1 * list.clientHeight : 0;
}

/**
 * @param {Result} result
 * @param {number} _
 * @param {Result[]} all
 */
function drawResult({ name, bought_in, cashed_out, on_table, net, corrected }, _, all) {
  const facts = [say("ledger.bought_in", { amount: chips(bought_in) })];
  if (cashed_out > 0) facts.push(say("ledger.cashed_out", { amount: chips(cashed_out) }));
  if (on_table > 0) facts.push(say("ledger.in_play", { amount: chips(on_table) }));
  if (corrected !== 0) facts.push(say("ledger.corrected", { amount: signed(corrected) }));
  const row = html(
    "li",
    { class: toneOf(net) },
    html("p", { class: "who" }, drawName(name)),
    html("b", { class: "amount" }, signed(net)),
    html("small", {}, facts.join(" · ")),
  );
  const largest = Math.max(1, ...all.map((result) => Math.abs(result.net)));
  row.style.setProperty("--share", `${Math.abs(net) / largest}`);
  row.style.setProperty("--length", `${signed(net).length}`);
  return row;
}

/** @param {string} name */
function drawName(name) {
  return html("bdi", { class: "clipped" }, name);
}

/** @param {Debt} debt */
function drawDebt({ from, to, amount }) {
  const parties = phrase("ledger.owes", { from: drawName(from), to: drawName(to) });
  const sum = html("b", { class: "amount" }, chips(amount));
  return html("li", {}, html("p", { class: "who" }, ...parties), sum);
}

/**
 * Merges equal welcome grants into one row at the end, so that they do not bury the admin's.
 * @param {Grant[]} grants
 * @returns {Grant[]}
 */
function mergeWelcomes(grants) {
  const welcomes = grants.filter(({ kind }) => kind === "WELCOME");
  const rows = [...new Set(welcomes.map(({ amount }) => amount))].map((amount) => {
    const names = welcomes.filter((g) => g.amount === amount).map((g) => `\u2068${g.to}\u2069`);
    return { kind: "WELCOME", from: "", to: say("ledger.welcome"), amount, memo: names.join(", ") };
  });
  return [...grants.filter(({ kind }) => kind !== "WELCOME"), ...rows];
}

/** @param {Grant} grant */
function drawGrant({ from, to, amount, kind, memo }) {
  const note = html("bdi", {}, memo || say("ledger.from_admin"));
  const key = { CORRECTION: "ledger.correction", PAYOUT_CORRECTION: "ledger.payout" }[kind];
  return html(
    "li",
    {},
    html("p", { class: "who" }, drawName(to)),
    html("b", { class: "amount" }, chips(amount)),
    html("small", {}, ...(key ? phrase(key, { from: html("bdi", {}, from), note }) : [note])),
  );
}

const fault = createBanner("fault");
const results = createList("results");
const debts = createList("debts");
const granted = createList("grants");

/** @param {Night} night */
function show(night) {
  const ranked = [...night.results].sort((a, b) => b.net - a.net);
  const playing = ranked.some((result) => result.on_table > 0);
  results.show(ranked, drawResult);
  debts.show(night.debts, drawDebt, playing ? say("ledger.provisional") : "");
  granted.show(
    mergeWelcomes(night.grants),
    drawGrant,
    night.more_grants ? say("ledger.latest_only") : "",
  );
  page.classList.toggle("crowded", page.querySelector(".long") !== null);
}

async function refresh() {
  const answer = await ask("/api/ledger");
  fault.report(answer, "ledger.stale");
  if (answer.status === 200) show(answer.body);
  setTimeout(refresh, REFRESH_MS);
}

const header = html(
  "header",
  {},
  link("brand", "/", "Cardroom"),
  html("h1", {}, say("ledger.heading")),
  html(
    "a",
    { class: "button export", href: "/api/ledger.csv", download: "" },
    say("ledger.export"),
  ),
);
const page = html(
  "main",
  { class: "ledger column" },
  header,
  results.root,
  debts.root,
  granted.root,
);
document.body.append(fault.root, createRoomNotice(), page);
refresh();
