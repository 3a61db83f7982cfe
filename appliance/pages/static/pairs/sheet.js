// A Pidro tournament on paper: the round's draw with room for the scores, and the standings.

import { html } from "../parts/dom.js";
import { createQR } from "../parts/qr.js";
import { say } from "../parts/words.js";
import { drawSection, printSheet } from "../tournament/paper.js";
import { drawTable } from "../tournament/tables.js";
import { isUnderWay } from "../tournament/view.js";
import { standingsColumns } from "./lists.js";
import { describeProgress, describeTerms, describeUnplayed, matchesOf } from "./view.js";

/** @import { Match, Team, View } from "./view.js" */

const code = createQR(say("pairs.scan_for_pad"));

/** @param {Match} match @param {Team} team */
function drawSide(match, team) {
  const side = match[team];
  const won = match.winner === team;
  const unplayed = won && match.east_west ? describeUnplayed(match) : "";
  const name = side?.name ?? describeUnplayed(match);
  return [
    html("bdi", { class: `name ${won ? "won" : ""}` }, name),
    match.source ? `${side?.score ?? unplayed}` : html("span", { class: "box" }),
  ];
}

/** @param {View} view @param {number} round */
function drawRound(view, round) {
  const points = say("league.column.points");
  const heads = [
    say("common.table"),
    say("pairs.north_south"),
    points,
    say("pairs.east_west"),
    points,
  ];
  const rows = matchesOf(view, round).map((match) => [
    `${match.table_number || ""}`,
    ...drawSide(match, "north_south"),
    ...drawSide(match, "east_west"),
  ]);
  return drawSection(say("pairs.round", { round }), drawTable("draw", heads, rows));
}

/** @param {View} view */
function drawStandings(view) {
  const columns = standingsColumns(view);
  const rows = view.standings.map((pair) => columns.map((column) => column.draw(pair)));
  const heads = columns.map((column) => column.title);
  const title = say(columns.length > 1 ? "league.standings" : "pairs.pairs");
  return drawSection(title, drawTable("standings", heads, rows));
}

/** @param {View} view */
function draw(view) {
  if (view.cancelled) return [];
  if (isUnderWay(view)) {
    return [
      drawRound(view, view.round),
      html("div", { class: "columns" }, drawStandings(view), code),
    ];
  }
  const rounds = Array.from({ length: view.round }, (_, i) => drawRound(view, i + 1));
  return [drawStandings(view), ...rounds];
}

printSheet((/** @type {View} */ view) => [describeTerms(view), describeProgress(view)], draw);
