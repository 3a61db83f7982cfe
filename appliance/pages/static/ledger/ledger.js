// One night's ledger, for a phone or a TV: results, who owes whom, and the grants.

import { ask } from "../parts/api.js";
import { createBanner, createRoomNotice } from "../parts/banner.js";
import { chips, signed } from "../parts/chips.js";
import { html, link, setText } from "../parts/dom.js";
import { askedNight, createNightPicker, dayOf } from "../parts/nights.js";
import { phrase, say } from "../parts/words.js";
import { createList, drawName, drawNet } from "./list.js";

const REFRESH_MS = 3000;

/** @typedef {import("../parts/nights.js").Result} Result */
/** @typedef {{from: string, to: string, amount: number}} Debt */
/** @typedef {Debt & {kind: string, memo: string}} Grant */
/** @typedef {{debts: Debt[], grants: Grant[], more_grants: boolean}} Details */
/** @typedef {import("../parts/nights.js").Night & Details} Night */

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
  return drawNet({ name, net }, facts.join(" · "), all);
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

/** @param {Night} night */
function warningOf({ off_by }) {
  if (off_by === 0) return "";
  const amount = chips(Math.abs(off_by));
  return off_by > 0 ? say("ledger.off.over", { amount }) : say("ledger.off.short", { amount });
}

const query = askedNight();
const heading = html("h1", {}, query ? say("title.ledger") : say("ledger.heading"));
const picker = createNightPicker();
let listedFor = -1;
const fault = createBanner("fault");
const results = createList("results");
const debts = createList("debts");
const granted = createList("grants");
const lastNight = html("div", { class: "last-night" });
results.root.append(lastNight);

/** @param {Night} night */
function show(night) {
  const ranked = [...night.results].sort((a, b) => b.net - a.net);
  const playing = ranked.some((result) => result.on_table > 0);
  if (night.ended_at) setText(heading, dayOf(night));
  lastNight.hidden = ranked.length > 0;
  results.root.classList.toggle("off", night.off_by !== 0);
  results.show(ranked, drawResult, warningOf(night));
  debts.show(night.debts, drawDebt, playing ? say("ledger.provisional") : "");
  granted.show(
    mergeWelcomes(night.grants),
    drawGrant,
    night.more_grants ? say("ledger.latest_only") : "",
  );
  page.classList.toggle("crowded", page.querySelector(".long") !== null);
}

/** @param {number} id of the night on show */
async function listNights(id) {
  const list = await picker.show(id);
  if (!list) return;
  listedFor = id;
  // A night's debts are wanted most when it has just ended.
  const last = list.nights.find((night) => night.id < id && night.results.length > 0);
  if (!last) return;
  const label = say("nights.last", { day: dayOf(last) });
  lastNight.replaceChildren(link("button primary", `/ledger?night=${last.id}`, label));
}

async function refresh() {
  const answer = await ask(`/api/ledger${query}`);
  fault.report(answer, "ledger.stale");
  if (answer.status === 200) show(answer.body);
  if (answer.status === 200 && listedFor !== answer.body.id) {
    await listNights(answer.body.id);
  }
  if (answer.status !== 400 && answer.status !== 404) setTimeout(refresh, REFRESH_MS);
}

const header = html(
  "header",
  {},
  link("brand", "/", "Cardroom"),
  heading,
  html("nav", {}, picker.root, link("button", "/ledger/nights", say("nights.all"))),
  html(
    "a",
    { class: "button export", href: `/api/ledger.csv${query}`, download: "" },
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
