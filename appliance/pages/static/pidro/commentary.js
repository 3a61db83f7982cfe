// Puts a table into words: what just happened, and how a hand was scored.

import { drawWords } from "../parts/card.js";
import { signed } from "../parts/chips.js";
import { html } from "../parts/dom.js";
import { phrase, say } from "../parts/words.js";
import { partners, positionName, TEAMS, teamName, teamOf, teamsInOrder } from "./view.js";

/** @import { LogLine, Position, Result, Trick, View } from "./view.js" */

/** These events name a position as a place to sit, so a player's name must not replace it. */
const SEATING = ["joined", "left"];

/** The news leaves these events out, because the verdict says the same. */
const SCORING = ["scored", "hand_complete"];

/**
 * Returns the latest events that are worth a line, oldest first.
 * @param {View} view
 * @param {number} most
 */
export function latestNews({ events }, most) {
  return events.filter(({ type }) => !SCORING.includes(type)).slice(-most);
}

/**
 * Draws an event, with the player's name in place of their position.
 * @param {LogLine} event
 */
export function drawEvent({ type, position, name, key, args }) {
  const named = position && name && !SEATING.includes(type);
  return drawSentence(key, { ...args, ...(named && { seat: drawName(position, name) }) });
}

/**
 * Draws a sentence with its words in spans, so that a long name between them can be cut short.
 * @param {string} key
 * @param {Record<string, unknown>} args
 * @param {"p" | "h2"} [tag]
 */
export function drawSentence(key, args, tag = "p") {
  const line = html(tag, { class: "event" }, ...phrase(key, args));
  line.normalize();
  for (const node of [...line.childNodes]) {
    if (node instanceof Text) node.replaceWith(html("span", {}, ...drawWords(node.data)));
  }
  return line;
}

/**
 * Draws the name of someone who did something in a seat, who need not be whoever has it now.
 * @param {Position} position
 * @param {string} [name]
 */
export function drawName(position, name) {
  const attributes = { class: "name clipped", "data-team": teamOf(position) };
  return html("bdi", attributes, name || positionName(position));
}

/**
 * Says that a trick's two scored for the team that lost it, or returns "" if it did not.
 * @param {View} view
 * @param {Trick} trick
 */
export function noteOnTwo(view, { winner, points }) {
  const losers = teamsInOrder(view).find((team) => team !== teamOf(winner) && points[team] > 0);
  return losers ? say("pidro_page.for_the_two", { team: teamName(view, losers) }) : "";
}

/**
 * Writes a number with a true minus sign.
 * @param {number} n
 */
export function figure(n) {
  return n < 0 ? `−${-n}` : `${n}`;
}

/**
 * Draws the tally of games, with each figure in its team's colour.
 * @param {import("./view.js").Score} won
 * @param {import("./view.js").Team[]} [order]
 */
export function drawGamesWon(won, order = TEAMS) {
  const [first, second] = order.map((team) =>
    html("b", { class: "games", "data-team": team }, `${won[team]}`),
  );
  return phrase("pidro_page.games_won", { first, second });
}

/**
 * Draws how the last hand was scored, and who has won if the game is over.
 * @param {View} view
 */
export function drawVerdict(view) {
  const result = view.results.at(-1);
  const heading = drawHeadline(view, result);
  if (!result?.bidder) return [heading];
  const took = result.points[teamOf(result.bidder)];
  const args = { name: drawName(result.bidder, view.bidder_name), bid: result.bid, took };
  const bothHome = Object.values(result.scores).every((score) => score >= view.goal);
  return [
    heading,
    drawSentence(result.made ? "pidro_page.bid_and_took" : "pidro_page.bid_but_took", args),
    bothHome ? html("small", {}, say("pidro_page.both_reached", { goal: view.goal })) : "",
    drawSums(view, result),
  ];
}

/**
 * @param {View} view
 * @param {Result} [result]
 */
function drawHeadline({ winner, played_as, played_by }, result) {
  if (winner && !played_as) {
    const [first, second] = partners(winner).map((seat) => drawName(seat, played_by[seat]));
    const winners = drawSentence("pidro_page.winners", { first, second }, "h2");
    winners.classList.add("winners");
    return winners;
  }
  let key = result?.made ? "pidro_page.made" : "pidro_page.set";
  if (!result?.bidder) key = "pidro_page.four_passed";
  if (winner && played_as)
    key = teamOf(played_as) === winner ? "pidro_page.you_win" : "pidro_page.they_win";
  return html("h2", {}, say(key, { bid: result?.bid }));
}

/**
 * @param {View} view
 * @param {Result} result
 */
function drawSums(view, { points, change, scores }) {
  const rows = teamsInOrder(view).map((team) => {
    const cells = [`${points[team]}`, signed(change[team]), figure(scores[team])];
    const name = html("th", { scope: "row", class: "pair" }, teamName(view, team));
    return html("tr", { "data-team": team }, name, ...cells.map((cell) => html("td", {}, cell)));
  });
  const heads = ["team", "took", "scores", "total"].map((head) =>
    html("th", { scope: "col" }, say(`pidro_page.column.${head}`)),
  );
  return html("table", { class: "sums" }, html("tr", {}, ...heads), ...rows);
}
