// A season's standings, for a TV or a phone, with its tournaments and its cash games beside them.

import { chips, signed, toneOf } from "../parts/chips.js";
import { html, labelled, link, setText } from "../parts/dom.js";
import { dated } from "../parts/formats.js";
import { drawLanguagePicker } from "../parts/language.js";
import { createRanking, drawRank } from "../parts/ranking.js";
import { say } from "../parts/words.js";
import { describeScoring, followLeague, sameSeason, seasonName } from "./seasons.js";

/** @typedef {import("./seasons.js").Standing} Standing */
/** @typedef {import("./seasons.js").Tournament} Tournament */
/** @typedef {{player_id: string, name: string, net: number}} Cash */
/** @typedef {{standings: Standing[], tournaments: Tournament[], cash: Cash[]}} Lists */
/** @template Row @typedef {import("../parts/ranking.js").Column<Row>} Column */

/** @param {{player_id: string, name: string}} player */
function drawPlayer({ player_id, name }) {
  const page = sameSeason(`/league/${encodeURIComponent(player_id)}`);
  return link("clipped", page, html("bdi", {}, name));
}

/** @param {Standing} standing */
function drawClimb({ climbed }) {
  if (climbed === 0) return "";
  const count = Math.abs(climbed);
  const mark = html("span", { class: `climb ${toneOf(climbed)}`, role: "img" }, `${count}`);
  return labelled(mark, say(climbed > 0 ? "league.climbed" : "league.fell", { count }));
}

/** @param {Tournament} tournament */
function drawTournament({ name, ended_at, entrants, winners }) {
  const day = dated(ended_at, { day: "numeric", month: "short" });
  const names = winners.map((winner) => `\u2068${winner}\u2069`);
  const facts = say("league.tournament", { day, name: `\u2068${name}\u2069`, count: entrants });
  return html(
    "div",
    {},
    html("p", { class: "clipped" }, say("league.winners", { names })),
    html("p", { class: "clipped" }, html("small", {}, facts)),
  );
}

/** @type {Column<Standing>[]} */
const STANDINGS = [
  { name: "rank", title: "#", draw: (s) => drawRank(s.rank) },
  { name: "name", title: say("league.column.player"), draw: drawPlayer },
  { name: "minor", title: say("league.column.climb"), draw: drawClimb },
  { name: "minor wide", title: say("league.column.played"), draw: (s) => `${s.played}` },
  { name: "minor wide", title: say("league.column.wins"), draw: (s) => `${s.wins}` },
  { name: "minor wide", title: say("league.column.prizes"), draw: (s) => chips(s.prizes, 6) },
  { name: "total", title: say("league.column.points"), draw: (s) => chips(s.points) },
];

/** @type {Column<Tournament>[]} */
const TOURNAMENTS = [{ name: "name", title: say("league.column.winner"), draw: drawTournament }];

/** @type {Column<Cash>[]} */
const CASH = [
  { name: "name", title: say("league.column.player"), draw: drawPlayer },
  { name: "amount", title: say("league.column.net"), draw: (c) => signed(c.net, 7) },
];

const heading = html("h1", {}, say("league.title"));
const subtitle = html("p", { class: "subtitle" });
const standings = createRanking("standings", 12);
const tournaments = createRanking("tournaments", 3);
const cash = createRanking("cash", 5);

/** @param {import("./seasons.js").Seasons & Lists} view */
function show(view) {
  setText(heading, seasonName(view.season));
  setText(subtitle, describeScoring(view.season.scoring));
  standings.show({
    title: say(view.season.ended_at ? "league.final_standings" : "league.standings"),
    columns: STANDINGS,
    rows: view.standings,
    ifEmpty: say("league.empty.standings"),
  });
  tournaments.show({
    title: say("league.tournaments"),
    columns: TOURNAMENTS,
    rows: view.tournaments.filter((tournament) => !tournament.left_out),
    ifEmpty: say("league.empty.tournaments"),
  });
  cash.show({
    title: say("league.cash"),
    columns: CASH,
    rows: view.cash,
    ifEmpty: say("league.empty.cash"),
    classOf: (row) => toneOf(row.net),
  });
}

const pickers = followLeague("/api/league", show);
const csv = { class: "button", href: sameSeason("/api/league.csv"), download: "" };
const header = html(
  "header",
  {},
  link("brand", "/", "Cardroom"),
  html("div", { class: "titles" }, heading, subtitle),
  pickers,
  html("nav", {}, html("a", csv, say("ledger.export")), drawLanguagePicker(true)),
);
if (location.pathname === "/league/tv") header.querySelector("nav")?.remove();
const panels = [standings.root, tournaments.root, cash.root];
document.body.classList.add("fills-tv");
document.body.append(html("main", { class: "standings-page league column" }, header, ...panels));
