// One player's season: where they stand, and what each tournament gave them.

import { chips, signed, toneOf } from "../parts/chips.js";
import { html, link, redraw, setText } from "../parts/dom.js";
import { dated } from "../parts/formats.js";
import { drawLanguagePicker } from "../parts/language.js";
import { createRanking } from "../parts/ranking.js";
import { ordinal, say } from "../parts/words.js";
import { describeScoring, followLeague, sameSeason, seasonName } from "./seasons.js";

/** @typedef {import("./seasons.js").Standing} Standing */
/** @typedef {{place: number, prize: number, points: number, counts: boolean}} Outcome */
/** @typedef {import("./seasons.js").Tournament & Outcome} Result */
/** @typedef {{standing: Standing, players: number, results: Result[]}} Own */

/** @param {Result} result */
function drawTournament({ name, ended_at, counts }) {
  const day = dated(ended_at, { dateStyle: "medium" });
  const remark = counts ? day : say("league.dropped", { day });
  const title = html("p", { class: "clipped" }, html("bdi", {}, name));
  return html("div", {}, title, html("p", { class: "remark" }, html("small", {}, remark)));
}

/** @type {import("../parts/ranking.js").Column<Result>[]} */
const RESULTS = [
  { name: "name", title: say("league.column.tournament"), draw: drawTournament },
  {
    name: "place",
    title: say("league.column.place"),
    draw: (r) => say("league.place_of", { place: r.place, count: r.entrants }),
  },
  { name: "minor", title: say("league.column.prize"), draw: (r) => chips(r.prize, 5) },
  { name: "total", title: say("league.column.points"), draw: (r) => chips(r.points) },
];

/**
 * @param {string} label
 * @param {string} figure
 * @param {string} [kind]
 */
function drawFigure(label, figure, kind = "") {
  const parts = [html("dt", {}, label), html("dd", { class: "amount" }, figure)];
  return html("div", { class: `panel ${kind}` }, ...parts);
}

/** @param {Own} own */
function drawFigures({ standing: s, players }) {
  const cash = drawFigure(say("league.cash"), signed(s.cash, 6), toneOf(s.cash));
  if (s.rank === 0) return [cash];
  const net = s.prizes - s.paid;
  return [
    drawFigure(say("league.rank_among", { count: players }), ordinal(s.rank), "lead"),
    drawFigure(say("league.column.points"), chips(s.points), "lead"),
    drawFigure(say("league.column.played"), `${s.played}`),
    drawFigure(say("league.column.wins"), `${s.wins}`),
    drawFigure(say("league.best_place"), ordinal(s.best_place)),
    drawFigure(say("league.column.prizes"), chips(s.prizes, 6)),
    drawFigure(say("league.after_entries"), signed(net, 6), toneOf(net)),
    cash,
  ];
}

const heading = html("h1", {}, say("league.title"));
const subtitle = html("p", { class: "subtitle" });
const figures = html("dl", { class: "figures" });
const results = createRanking("results", Infinity);

/** @param {import("./seasons.js").Seasons & Own} view */
function show(view) {
  document.title = `${view.standing.name} · ${say("league.title")} · Cardroom`;
  setText(heading, view.standing.name);
  setText(subtitle, `${seasonName(view.season)} · ${describeScoring(view.season.scoring)}`);
  redraw(figures, [view.standing, view.players], () => drawFigures(view));
  results.show({
    title: say("league.tournaments"),
    columns: RESULTS,
    rows: view.results,
    ifEmpty: say("league.empty.results"),
    classOf: (result) => (result.counts ? "" : "dropped"),
  });
}

const pickers = followLeague(`/api/league/players/${location.pathname.split("/")[2]}`, show);
const back = link("button", sameSeason("/league"), say("league.title"));
const header = html(
  "header",
  {},
  link("brand", "/", "Cardroom"),
  html("div", { class: "titles" }, heading, subtitle),
  pickers,
  html("nav", {}, back, drawLanguagePicker(true)),
);
const page = html("main", { class: "standings-page league column" }, header, figures, results.root);
document.body.append(page);
