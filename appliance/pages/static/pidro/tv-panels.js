// The panels in the corners of a Pidro TV: the contract, the score, the news and the last trick.

import { drawSuit } from "../parts/card.js";
import { html } from "../parts/dom.js";
import { say } from "../parts/words.js";
import { drawTrick } from "./cards.js";
import {
  drawEvent,
  drawGamesWon,
  drawName,
  drawSentence,
  figure,
  latestNews,
  noteOnTwo,
} from "./commentary.js";
import { drawFlags } from "./tv-pad.js";
import { boxed, fillPanel } from "./tv-words.js";
import {
  isScored,
  isSeating,
  pairName,
  positionName,
  progressOf,
  seesTricks,
  TEAMS,
  teamOf,
} from "./view.js";

/** @typedef {import("./view.js").View} View */

const NEWS_LINES = 3;

export function createPanels() {
  const panels = Object.entries({
    contract: drawContract,
    score: drawScore,
    tally: drawTally,
    flags: drawFlags,
    news: drawNews,
    "last-trick": drawLastTrick,
  }).map(([name, draw]) => ({ root: html("section", { class: `corner ${name}` }), draw }));
  return {
    roots: panels.map(({ root }) => root),
    /** @param {View} view */
    show(view) {
      for (const { root, draw } of panels) fillPanel(root, draw(view));
    },
  };
}

/** @param {View} view */
function drawContract(view) {
  if (isSeating(view)) return [];
  const bid = view.highest_bid;
  const args = { rules: say(`pidro.rules.${view.rules}`), number: view.hand_number };
  const heading = html("h2", {}, say("pidro_page.rules_and_hand", args));
  if (!bid) {
    const title = say(view.phase === "bidding" ? "pidro_page.bidding" : "game.pidro");
    return [html("div", {}, heading, html("b", {}, title))];
  }
  const name = drawName(bid.position, view.bidder_name);
  if (!view.trump) {
    const title = html("b", {}, say("pidro_page.bid_of", bid));
    return [html("div", {}, heading, title, boxed(html("p", { class: "event" }, name)))];
  }
  const title = say("pidro_page.contract", { amount: bid.amount, suit: say(`suit.${view.trump}`) });
  const count = Number(bid.amount) - view.points[teamOf(bid.position)];
  const wanting = isScored(view) ? "pidro_page.is_short" : "pidro_page.needs";
  const progress =
    seesTricks(view) || isScored(view)
      ? drawSentence(count > 0 ? wanting : "pidro_page.has_made", { name, count })
      : html("p", { class: "event" }, name);
  return [drawSuit(view.trump), html("div", {}, heading, html("b", {}, title), boxed(progress))];
}

/** @param {View} view */
function drawScore(view) {
  if (isSeating(view)) return [];
  return TEAMS.map((team) => {
    const bar = html("span", { class: "score-bar" });
    bar.style.setProperty("--share", `${view.scores[team] / view.goal}`);
    return html(
      "div",
      { "data-team": team },
      boxed(html("bdi", { class: "side" }, pairName(view, team))),
      html("span", { class: "taken" }, progressOf(view, team)),
      html("b", {}, figure(view.scores[team])),
      bar,
    );
  });
}

/** @param {View} view */
function drawTally({ games_won }) {
  if (TEAMS.every((team) => games_won[team] === 0)) return [];
  return [html("h2", {}, ...drawGamesWon(games_won))];
}

/** @param {View} view */
function drawNews(view) {
  if (view.referee?.flags.length) return []; // they take its corner
  return latestNews(view, NEWS_LINES).map(drawEvent).map(boxed);
}

/** @param {View} view */
function drawLastTrick(view) {
  const trick = view.last_trick;
  if (!trick || isSeating(view)) return [];
  const points = say("pidro_page.points", { count: trick.points[teamOf(trick.winner)] });
  const two = noteOnTwo(view, trick);
  const heading = say("pidro_page.last_trick_to", { seat: positionName(trick.winner), points });
  return [html("h2", {}, heading), two ? html("h2", {}, two) : "", drawTrick(trick)];
}
