// A Pidro tournament's standings, and a round's matches, for a TV and for a phone.

import { chips, signed } from "../parts/chips.js";
import { html, setFitted } from "../parts/dom.js";
import { createRanking, drawRank } from "../parts/ranking.js";
import { say } from "../parts/words.js";
import { describeUnplayed, playsIn } from "./view.js";

/** @import { Column } from "../parts/ranking.js" */
/** @import { Match, Pair, Team, View } from "./view.js" */

/** @param {string} name */
function drawName(name) {
  const drawn = html("bdi", { class: "pair-name" });
  setFitted(drawn, name);
  return drawn;
}

/** @param {Pair} pair */
function drawPair({ name, withdrawn }) {
  const remark = withdrawn ? html("small", {}, ` ${say("pairs.withdrawn")}`) : "";
  return html("span", {}, drawName(name), remark);
}

/**
 * Returns the columns that say something at this stage.
 * @param {View} view
 * @param {(pair: Pair, name: Node) => Node} [wrap] what goes around a pair's name
 * @returns {Column<Pair>[]}
 */
export function standingsColumns({ status, prize_pool, standings }, wrap = (_, name) => name) {
  /** @type {Column<Pair>} */
  const name = { name: "name", title: say("pairs.column.pair"), draw: (p) => wrap(p, drawPair(p)) };
  if (!standings.some((pair) => pair.played > 0)) return [name];
  /** @type {Column<Pair>[]} */
  const columns = [
    { name: "rank", title: "#", draw: (pair) => drawRank(pair.rank) },
    name,
    { name: "total", title: say("pairs.column.won"), draw: (pair) => `${pair.won}` },
    { name: "minor", title: say("pairs.column.difference"), draw: (p) => signed(p.difference) },
  ];
  if (status === "finished" && prize_pool > 0) {
    const draw = (/** @type {Pair} */ { prize }) => (prize > 0 ? chips(prize, 6) : "");
    columns.push({ name: "prize", title: say("league.column.prize"), draw });
  }
  return columns;
}

/** @param {number} perPage @param {Parameters<typeof standingsColumns>[1]} [wrap] */
export function createStandings(perPage, wrap) {
  const ranking = createRanking("standings", perPage);
  return {
    root: ranking.root,
    /** @param {View} view */
    show(view) {
      const columns = standingsColumns(view, wrap);
      const stage = view.status === "finished" ? "league.final_standings" : "league.standings";
      ranking.root.hidden = view.cancelled;
      ranking.show({
        title: say(columns.length > 1 ? stage : "pairs.pairs"),
        columns,
        rows: view.standings,
        ifEmpty: say("pairs.none_yet"),
        classOf: (pair) => (pair.player_id === view.you?.player_id ? "own" : ""),
      });
    },
  };
}

/**
 * Draws a match's two pairs with their scores. A TV sets them side by side.
 * @param {Match} match
 */
export function drawMatch(match) {
  /** @param {Team} team */
  function drawSide(team) {
    const side = match[team];
    const won = match.winner === team;
    const score = side?.score ?? null;
    const figure = won && match.east_west ? describeUnplayed(match) : "";
    return html(
      "span",
      { class: `side ${team} ${won ? "won" : ""}` },
      drawName(side?.name ?? describeUnplayed(match)),
      html("b", {}, score === null ? figure : signed(score).replace("+", "")),
    );
  }
  const sides = [drawSide("north_south"), drawSide("east_west")];
  return html("span", { class: `match ${match.source ? "over" : ""}` }, ...sides);
}

/**
 * Makes a list of matches.
 * @param {number} perPage
 * @param {(match: Match) => Node} [draw]
 */
export function createMatches(perPage, draw = drawMatch) {
  const ranking = createRanking("matches", perPage);
  /** @type {Column<Match>[]} */
  const columns = [
    { name: "rank total", title: say("common.table"), draw: (m) => `${m.table_number || ""}` },
    { name: "name", title: say("pairs.column.match"), draw },
  ];
  return {
    root: ranking.root,
    /** @param {string} title @param {Match[]} rows @param {Pair | null} [own] */
    show(title, rows, own = null) {
      ranking.root.hidden = rows.length === 0;
      ranking.show({ title, columns, rows, classOf: (m) => (playsIn(m, own) ? "own" : "") });
    },
  };
}
