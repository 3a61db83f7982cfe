// What a Pidro TV adds for real cards: the score writ large where no trick is shown, and the flags.

import { drawWords } from "../parts/card.js";
import { html } from "../parts/dom.js";
import { figure } from "./commentary.js";
import { boxed } from "./tv-words.js";
import { pairName, TEAMS } from "./view.js";

/** @typedef {import("./view.js").View} View */

const MOST_FLAGS = 2;

/** @param {View} view */
export function drawLargeScore(view) {
  return TEAMS.map((team) =>
    html(
      "div",
      { "data-team": team },
      html("b", {}, figure(view.scores[team])),
      boxed(html("bdi", {}, pairName(view, team))),
    ),
  );
}

/** @param {View} view */
export function drawFlags({ referee }) {
  const flags = referee?.flags.slice(0, MOST_FLAGS) ?? [];
  return flags.map(({ message }) => html("p", {}, ...drawWords(message)));
}
