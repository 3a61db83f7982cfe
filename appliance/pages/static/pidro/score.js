// The score on a phone: a strip that is always there, and the sheet that it opens.

import { drawSuit } from "../parts/card.js";
import { signed } from "../parts/chips.js";
import { html } from "../parts/dom.js";
import { phrase, say } from "../parts/words.js";
import { drawTiles, drawTrick } from "./cards.js";
import { drawGamesWon, drawName, drawSentence, figure, noteOnTwo } from "./commentary.js";
import { POSITIONS, positionName, progressOf, teamName, teamOf, teamsInOrder } from "./view.js";

/** @typedef {import("./view.js").View} View */

/**
 * @param {View} view
 * @param {import("./view.js").Team} team
 */
function shortName(view, team) {
  return view.played_as ? teamName(view, team) : say(`pidro_page.team_short.${team}`);
}

/** @param {View} view */
export function drawScoreStrip(view) {
  const [ours = "", theirs = ""] = teamsInOrder(view).map((team) => {
    const name = shortName(view, team);
    const words = html("span", {}, html("em", {}, name), html("small", {}, progressOf(view, team)));
    const score = html("b", {}, figure(view.scores[team]));
    return html("span", { class: "side", "data-team": team }, score, words);
  });
  return [ours, drawContract(view), theirs];
}

/** @param {View} view */
function drawContract(view) {
  const bid = view.highest_bid;
  if (!bid)
    return html(
      "small",
      { class: "contract" },
      say("pidro_page.hand_number", { number: view.hand_number }),
    );
  const label = html("small", {}, say("pidro_page.bid"));
  const amount = html("span", {}, label, html("em", {}, `${bid.amount}`));
  const suit = view.trump ? drawSuit(view.trump) : "";
  return html("span", { class: "contract", "data-team": teamOf(bid.position) }, suit, amount);
}

/**
 * Draws all that has been shown in this hand, and every hand's score.
 * @param {View} view
 */
export function drawScoreSheet(view) {
  const lines = [
    ...view.tricks.map((trick) => {
      const { winner, winner_name, points } = trick;
      const args = { name: drawName(winner, winner_name), points: points[teamOf(winner)] };
      return drawLine("pidro_page.name_took", args, drawTrick(trick), noteOnTwo(view, trick));
    }),
    ...POSITIONS.flatMap((position) => {
      const { killed, shown } = view.players[position];
      const args = () => ({ name: drawName(position, view.played_by[position]) });
      return [
        ...(killed.length > 0
          ? [drawLine("pidro_page.name_killed", args(), drawTiles(killed))]
          : []),
        ...(shown.length > 0
          ? [drawLine("pidro_page.name_had_left", args(), drawTiles(shown))]
          : []),
      ];
    }),
  ];
  const hand = html(
    "section",
    {},
    html("h3", {}, say("pidro_page.hand_number", { number: view.hand_number })),
    ...lines,
  );
  const results =
    view.results.length > 0 ? drawResults(view) : html("p", {}, say("pidro_page.no_score"));
  const tally = html("p", {}, ...drawGamesWon(view.games_won, teamsInOrder(view)));
  const tallied = view.cards !== "real" && Object.values(view.games_won).some(Boolean);
  return [lines.length > 0 ? hand : "", results, tallied ? tally : ""];
}

/**
 * @param {string} key
 * @param {Record<string, unknown>} args
 * @param {Node} cards
 */
function drawLine(key, args, cards, note = "") {
  const deed = drawSentence(key, args);
  return html("div", { class: "shown" }, deed, cards, note ? html("small", {}, note) : "");
}

/** @param {View} view */
function drawResults(view) {
  const teams = teamsInOrder(view);
  const heads = [say("pidro_page.hand"), ...teams.map((team) => shortName(view, team))];
  const rows = view.results.map(({ hand, bidder, bid, trump, made, change, scores }) => {
    const key = made ? "pidro_page.contract_made" : "pidro_page.contract_set";
    const contract =
      bidder && trump
        ? phrase(key, { seat: positionName(bidder), bid, suit: drawSuit(trump) })
        : [say("pidro_page.all_passed")];
    const sums = teams.map((team) =>
      html(
        "td",
        { "data-team": team },
        html("small", {}, `(${signed(change[team])})`),
        figure(scores[team]),
      ),
    );
    return html("tr", {}, html("th", { scope: "row" }, `${hand}. `, ...contract), ...sums);
  });
  const head = html("tr", {}, ...heads.map((words) => html("th", { scope: "col" }, words)));
  return html("table", { class: "sums" }, head, ...rows);
}
