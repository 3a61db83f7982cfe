// A player's private recap of the night at the Hold'em tables.

import { createBanner } from "../parts/banner.js";
import { chips, signed, toneOf } from "../parts/chips.js";
import { html, link, redraw } from "../parts/dom.js";
import { percentage } from "../parts/formats.js";
import { askedNight, createNightPicker } from "../parts/nights.js";
import { askAs, identify } from "../parts/player.js";
import { askTableNames } from "../parts/title.js";
import { phrase, say } from "../parts/words.js";
import { drawAllNights } from "./all-nights.js";
import { drawGraph } from "./graph.js";
import { createHands } from "./hands.js";

/** @typedef {import("./night.js").Night} Night */

const RETRY_MS = 3000;

/** @param {Night} night */
function drawResult(night) {
  const figures = [
    drawFigure("result", night.net),
    drawFigure("expected", Math.round(night.expected)),
  ];
  const hands = say("recap.hands", {
    count: night.hands.length,
    figure: chips(night.hands.length),
  });
  const span = night.partial ? say("recap.partial", { hands }) : hands;
  return html(
    "section",
    { class: "panel outcome", "aria-label": say("recap.result") },
    html("dl", {}, ...figures),
    html("figure", {}, drawGraph(night), html("figcaption", {}, span)),
    html("p", { class: "luck" }, ...luckOf(night)),
  );
}

/**
 * @param {string} name
 * @param {number} amount
 */
function drawFigure(name, amount) {
  const figure = html("dd", { class: `amount ${toneOf(amount)}` }, signed(amount, 5));
  return html("div", { class: name }, html("dt", {}, say(`recap.figure.${name}`)), figure);
}

/** @param {Night} night */
function luckOf({ net, expected, all_ins }) {
  if (all_ins === 0) return [say("recap.no_all_in")];
  const luck = net - Math.round(expected);
  const args = { count: all_ins, amount: chips(Math.abs(luck)) };
  const verdict = html("b", {}, say(`recap.luck.${toneOf(luck)}`, args));
  return [verdict, " ", say("recap.dashed_line")];
}

/**
 * @param {"vpip" | "pfr"} name
 * @param {number} count
 * @param {number} decisions
 */
function drawHabit(name, count, decisions) {
  const share = decisions > 0 ? percentage(count / decisions) : "–";
  const habit = html(
    "section",
    { class: `panel habit ${name}` },
    html("h2", {}, name.toUpperCase()),
    html(
      "p",
      { class: "share" },
      html("b", {}, share),
      " ",
      say("recap.share", { count, total: decisions }),
    ),
    html("p", {}, say(`recap.habit.${name}`)),
  );
  habit.style.setProperty("--share", `${count / Math.max(decisions, 1)}`);
  return habit;
}

/** @param {Night} night */
function drawNight(night) {
  const { hands, vpip, pfr, decisions } = night;
  const nothing = askedNight() ? say("recap.no_hands_kept") : say("recap.empty");
  if (hands.length === 0) return [html("p", { class: "panel nothing" }, nothing)];
  const habits = [drawHabit("vpip", vpip, decisions), drawHabit("pfr", pfr, decisions)];
  const cash = hands.filter((hand) => !hand.tournament);
  return cash.length > 0 ? [drawResult({ ...night, hands: cash }), ...habits] : habits;
}

function drawBackLink() {
  const table = new URLSearchParams(location.search).get("table");
  const href = table ? `/play/${encodeURIComponent(table)}` : "/";
  return link("button back", href, say(table ? "recap.back" : "common.lobby"));
}

const fault = createBanner("fault");
const thisNight = html("div");
const allNights = html("div");
const picker = createNightPicker();
const summary = html("div", { class: "summary" }, picker.root, thisNight, allNights);
const hands = createHands();
const heading = html("h1", {}, say("title.recap"));
const page = html("main", { class: "recap column" }, html("header", {}, heading, drawBackLink()));
let retry = 0;

/** @param {import("../parts/player.js").Player} player */
async function refresh(player) {
  const path = `/api/recap${askedNight()}`;
  const [answer, names] = await Promise.all([askAs(player, path), askTableNames()]);
  clearTimeout(retry);
  fault.report(answer);
  if (answer.status !== 200) {
    retry = setTimeout(refresh, RETRY_MS, player);
    return;
  }
  /** @type {Night} */
  const night = answer.body;
  picker.show(night.night).then((list) => {
    if (list) redraw(allNights, list, () => drawAllNights(player.id, list));
  });
  redraw(thisNight, night, () => {
    hands.show(night.hands, names);
    return drawNight(night);
  });
  hands.root.hidden = night.hands.length === 0;
}

async function signIn() {
  const player = await identify(page);
  const name = html("bdi", {}, player.name);
  heading.append(html("small", {}, ...phrase("recap.private", { name })));
  hands.root.hidden = true;
  page.append(summary, hands.root);
  document.addEventListener("visibilitychange", () => document.hidden || refresh(player));
  refresh(player);
}

document.body.append(fault.root, page);
signIn();
