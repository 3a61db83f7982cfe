// The League section: the season, its points scheme, and which tournaments count.

import { describeScoring, seasonName } from "../league/seasons.js";
import { button, html, labelled, link, redraw } from "../parts/dom.js";
import { dropDown, field } from "../parts/form.js";
import { dated } from "../parts/formats.js";
import { confirmed } from "../parts/sheet.js";
import { actions, address, badge, count, hint, openForm, panel, row, rows } from "./blocks.js";
import { call, poll, press } from "./calls.js";

/** @typedef {import("../league/seasons.js").Season} Season */
/** @typedef {import("../league/seasons.js").Tournament} Tournament */

const SEASONS = "/admin/league/seasons";
const NUMBER = { type: "number", min: 0, inputmode: "numeric" };
const SCHEMES = [
  { value: "field", label: "By the field: 20, 19, 18…" },
  { value: "root", label: "Top-heavy: 45, 32, 26…" },
  { value: "top_ten", label: "Top ten: 25, 18, 15…" },
  { value: "list", label: "My own points by place" },
];

/**
 * Asks for a season's name and scoring, and sends them.
 * @param {object} form
 * @param {string} form.title
 * @param {string} form.verb
 * @param {string} form.note
 * @param {string} form.path
 * @param {Season} season what the fields start as
 */
function editSeason({ title, verb, note, path }, { id, name, scoring }) {
  const scheme = dropDown("Points, shown for a field of 20", "scheme", SCHEMES, scoring.scheme);
  const value = (scoring.points ?? [10, 7, 5, 3, 1]).join(", ");
  const list = field("Points by place, first place first", { name: "points", value });
  const showList = () =>
    list.toggleAttribute("hidden", !scheme.querySelector("[value=list]:checked"));
  scheme.addEventListener("change", showList);
  showList();
  const forPlaying = { ...NUMBER, name: "for_playing", value: scoring.for_playing };
  const best = { ...NUMBER, name: "best", value: scoring.best || "", placeholder: "All" };
  const fields = [
    hint(note),
    field("Name", { name: "name", value: name, maxlength: 40, placeholder: "Such as Spring" }),
    scheme,
    list,
    field("Extra points for playing", forPlaying),
    field("How many of each player’s best results count", best),
  ];
  openForm(title, verb, fields, async (values) => {
    const typed = values.scheme === "list" ? (values.points?.match(/[^\s,;]+/g) ?? []) : [];
    const wrong = typed.find((word) => !/^\d+$/.test(word));
    if (wrong) return { ok: false, reason: `“${wrong}” is not a whole number of points` };
    return call("POST", path, {
      after: id,
      name: values.name?.trim(),
      scoring: {
        scheme: values.scheme,
        points: typed.map(Number),
        for_playing: Number(values.for_playing),
        best: Number(values.best),
      },
    });
  });
}

/** @param {Season} season */
function drawChange(season) {
  const note = "The whole season’s standings are worked out again.";
  const form = { title: "Change the season", verb: "Save", note, path: `${SEASONS}/${season.id}` };
  const change = button("button change-season", () => editSeason(form, season), "Change");
  return labelled(change, `Change ${seasonName(season)}`);
}

/**
 * @param {Season} season the present one
 * @param {Season} [before]
 */
function drawPresent(season, before) {
  const note = `${seasonName(season)} ends now and is kept. Everyone starts from zero.`;
  const form = { title: "Start a new season", verb: "Start the season", note, path: SEASONS };
  const start = () => editSeason(form, { ...season, name: "" });
  async function undo() {
    const consequence = `${before && seasonName(before)} goes on, and gets this season’s results.`;
    if (await confirmed(`Take back ${seasonName(season)}?`, consequence, "Take it back")) {
      press("DELETE", `${SEASONS}/${season.id}`);
    }
  }
  return [
    html("h2", {}, html("bdi", {}, seasonName(season))),
    hint(describeScoring(season.scoring)),
    hint("Open ", address("/league/tv"), " on a TV for the standings."),
    actions(
      link("button primary", "/league", "Standings"),
      drawChange(season),
      button("button start-season", start, form.title),
      before ? button("button undo-season", undo, "Take back its start") : "",
      link("button", "/api/league.csv", "Standings, as CSV"),
      link("button", "/api/league/results.csv", "Every result, as CSV"),
    ),
  ];
}

/** @param {Tournament} tournament */
function drawTournament({ id, name, ended_at, entrants, winners, left_out }) {
  const day = dated(ended_at, { dateStyle: "medium" });
  const facts = `${day} · ${count(entrants, "entrant")} · won by ${winners.join(" and ")}`;
  const verb = left_out ? "Count it" : "Leave out";
  const send = () => press("POST", `/admin/league/tournaments/${id}`, { left_out: !left_out });
  const toggle = labelled(button("button leave-out", send, verb), `${verb}: ${name}`);
  return row(name, facts, left_out ? badge("warn", "Left out") : "", toggle);
}

/** @param {Season} season */
function drawPast(season) {
  const ended = `Ended ${dated(season.ended_at, { dateStyle: "medium" })}`;
  const open = link("button", `/league?season=${season.id}`, "Standings");
  return row(seasonName(season), ended, open, drawChange(season));
}

/** @type {import("./sections.js").Section["open"]} */
export function leagueSection(root, leaving) {
  const present = html("section", { class: "panel block season" });
  const tournaments = rows("Each tournament is added when it finishes.");
  const past = rows("A season is kept here when you start the next.");
  root.append(present, panel("Its tournaments", tournaments), panel("Earlier seasons", past));
  poll("/api/league", leaving, (view) => {
    const [season, ...earlier] = view.seasons;
    redraw(present, view.seasons, () => drawPresent(season, earlier[0]));
    redraw(tournaments, view.tournaments, () => view.tournaments.map(drawTournament));
    redraw(past, earlier, () => earlier.map(drawPast));
  });
}
