// A Pidro tournament on a TV: who has entered, then each round's draw beside the standings, then the winners.

import { tableID } from "../parts/api.js";
import { followWithBanners } from "../parts/banner.js";
import { createClock } from "../parts/clock.js";
import { html, redraw, setText } from "../parts/dom.js";
import { createQR } from "../parts/qr.js";
import { shrinkToFit } from "../parts/shrink.js";
import { say } from "../parts/words.js";
import { followLatest } from "../tournament/tv/latest.js";
import { isUnderWay } from "../tournament/view.js";
import { createMatches, createStandings } from "./lists.js";
import { describeProgress, describeTerms, describeWait, matchesOf } from "./view.js";

/** @import { View } from "./view.js" */

const ROWS = 12;

/** @param {View} view */
function drawEnding({ cancelled, standings }) {
  if (cancelled) return [html("h2", {}, say("clock.cancelled")), say("clock.refunded")];
  const winners = standings.filter(({ place }) => place === 1);
  const names = winners.slice(0, 3).map(({ name, players }) => {
    const who = players.map((player) => player.name).join(" & ");
    return html("div", {}, html("h2", {}, html("bdi", {}, name)), who === name ? "" : who);
  });
  return [html("p", { class: "rubric" }, say("pairs.winners")), ...names];
}

const name = html("h1", { class: "clipped" });
const terms = html("p", { class: "subtitle clipped" });
const progress = html("p", { class: "progress" });
const wait = html("p", { class: "subtitle wait" });
const countdown = createClock(() => link.now());
const header = html(
  "header",
  {},
  html("div", { class: "titles" }, name, terms),
  html("div", { class: "stage" }, progress, wait, countdown.root),
  html("div", { class: "corner" }, createQR("")),
);
const welcome = html("section", { class: "panel feature" }, createQR(say("clock.scan")));
const ending = html("section", { class: "panel feature ending" });
const matches = createMatches(ROWS);
const standings = createStandings(ROWS);
const root = html("main", { class: "standings-page pairs column", hidden: "" }, header);
root.append(welcome, ending, matches.root, standings.root);

/** @param {View} view */
function show(view) {
  const underWay = isUnderWay(view);
  root.hidden = false;
  root.classList.toggle("under-way", underWay);
  document.title = `${view.name} · Cardroom`;
  setText(name, view.name);
  setText(terms, describeTerms(view));
  setText(progress, describeProgress(view));
  setText(wait, underWay ? describeWait(view) : "");
  shrinkToFit(name);
  countdown.show(view.clock);
  welcome.hidden = view.status !== "registering";
  ending.hidden = view.status !== "finished";
  redraw(ending, [view.cancelled, view.standings], () => drawEnding(view));
  matches.show(say("pairs.round", { round: view.round }), underWay ? matchesOf(view) : []);
  standings.show(view);
}

document.body.classList.add("fills-tv");
document.body.append(root);
const link = followWithBanners(tableID(), show);
if (new URLSearchParams(location.search).has("latest")) followLatest();
