// The lobby's list of tournaments.

import { html, labelled, link } from "../parts/dom.js";
import { say } from "../parts/words.js";
import { describeBuyIn, describeStatus, pageOf } from "../tournament/view.js";
import { drawEmblem } from "./tables.js";

/** @import { Summary } from "../tournament/view.js" */

/**
 * Keeps those that are open, and the latest of all if the visitor played in it.
 * @param {Summary[]} tournaments latest first
 */
export function worthListing(tournaments) {
  return tournaments.filter(
    ({ status, entered, stopped }, i) =>
      !stopped && (status !== "finished" || (i === 0 && entered)),
  );
}

/** @param {Summary[]} tournaments */
export function drawTournaments(tournaments) {
  if (tournaments.length === 0) return [];
  return [
    html("h2", { class: "rubric" }, say("clock.tournaments")),
    html("ul", { class: "tables column" }, ...tournaments.map(drawTournament)),
  ];
}

/** @param {Summary} tournament */
function drawTournament(tournament) {
  const { id, name, game, status, entered, entry_open } = tournament;
  const facts = `${describeStatus(tournament)} · ${describeBuyIn(tournament)}`;
  const playing = entered && status !== "finished";
  const verb = playing ? "lobby.return" : entry_open ? "entrant.register" : "lobby.look_in";
  const tone = playing || entry_open ? "primary" : "";
  const clock = link("button to-clock", pageOf("clock", id), say("lobby.link.tv"));
  return html(
    "li",
    { class: "panel table", "data-tournament": id },
    drawEmblem(game),
    html("div", { class: "table-words" }, html("h3", {}, name), html("p", {}, facts)),
    html(
      "div",
      { class: "table-links" },
      labelled(clock, say("lobby.link_label.tv", { table: name })),
      link(`button to-tournament ${tone}`, pageOf("tournament", id), say(verb)),
    ),
  );
}
