// What the league's pages share: the season on show, and the way to another.

import { ask } from "../parts/api.js";
import { createBanner, createRoomNotice } from "../parts/banner.js";
import { html, redraw } from "../parts/dom.js";
import { say } from "../parts/words.js";

const REFRESH_MS = 4000;

/** @typedef {{scheme: string, points?: number[], for_playing: number, best: number}} Scoring */
/** @typedef {{id: number, name: string, scoring: Scoring, started_at: string, ended_at: string}} Season */
/** @typedef {{season: Season, seasons: Season[], games: string[]}} Seasons */

/**
 * @typedef {object} Standing
 * @property {number} rank 0 for someone who has played no tournament
 * @property {string} player_id
 * @property {string} name
 * @property {number} points
 * @property {number} played
 * @property {number} wins
 * @property {number} best_place
 * @property {number} paid
 * @property {number} prizes
 * @property {number} cash
 * @property {number} climbed
 */

/**
 * @typedef {object} Tournament
 * @property {string} id
 * @property {string} name
 * @property {string} ended_at
 * @property {number} entrants
 * @property {boolean} left_out
 * @property {string[]} winners
 */

const asked = new URLSearchParams(location.search);

/**
 * Returns an address for the same season and game as this page's.
 * @param {string} path
 */
export function sameSeason(path) {
  const kept = [...asked].filter(([name]) => ["season", "game", "lang"].includes(name));
  return kept.length > 0 ? `${path}?${new URLSearchParams(kept)}` : path;
}

/** @param {Season} season */
export function seasonName({ id, name }) {
  return name || say("league.season", { number: id });
}

/**
 * Says how points are earned.
 * @param {Scoring} scoring
 */
export function describeScoring({ scheme, points = [], for_playing, best }) {
  const listed = points.slice(0, 10).join(", ") + (points.length > 10 ? "…" : "");
  const parts = [say(`league.scheme.${scheme}`, { points: listed })];
  if (for_playing > 0) parts.push(say("league.for_playing", { count: for_playing }));
  if (best > 0) parts.push(say("league.best", { count: best }));
  return parts.join(" · ");
}

/**
 * Makes a drop-down list that opens this page with another value in its query.
 * @param {"season" | "game"} name
 * @param {string[][]} options each a value and its label
 */
function drawPicker(name, options) {
  const items = options.map(
    ([value, label]) => new Option(label, value, false, value === (asked.get(name) ?? "")),
  );
  const picker = html("select", { class: "night-picker", autocomplete: "off" }, ...items);
  picker.ariaLabel = say(`league.pick.${name}`);
  picker.addEventListener("change", () => {
    const address = new URL(location.href);
    if (name === "season") address.searchParams.delete("game");
    if (picker.value) address.searchParams.set(name, picker.value);
    else address.searchParams.delete(name);
    location.assign(address);
  });
  return picker;
}

/** @param {Seasons} view */
function drawPickers({ seasons, games }) {
  const eachSeason = seasons.map((s) => [s.ended_at ? `${s.id}` : "", seasonName(s)]);
  const eachGame = ["", ...games].map((game) => [game, say(`league.game.${game || "all"}`)]);
  return [
    seasons.length > 1 ? drawPicker("season", eachSeason) : "",
    games.length > 1 ? drawPicker("game", eachGame) : "",
  ];
}

/**
 * Keeps a page up to date with one of the league's routes, and returns its pickers.
 * @template {Seasons} View
 * @param {string} path
 * @param {(view: View) => void} show
 */
export function followLeague(path, show) {
  const fault = createBanner("fault");
  const pickers = html("div", { class: "pickers" });
  async function refresh() {
    const answer = await ask(sameSeason(path));
    fault.report(answer, answer.status === 404 ? "league.missing" : "ledger.stale");
    if (answer.status === 200) {
      redraw(pickers, [answer.body.seasons, answer.body.games], () => drawPickers(answer.body));
      show(answer.body);
    }
    setTimeout(refresh, REFRESH_MS);
  }
  document.body.append(fault.root, createRoomNotice());
  refresh();
  return pickers;
}
