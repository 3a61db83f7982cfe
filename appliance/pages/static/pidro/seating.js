// The four seats by team, with what this player may do about each.

import { button, html, labelled, redraw } from "../parts/dom.js";
import { say } from "../parts/words.js";
import { initial, isBetweenGames, nameAt, noteOn, partners, positionName, TEAMS } from "./view.js";

/** @import { Phone } from "../parts/phone.js" */
/** @import { Position, View } from "./view.js" */

/** @param {Phone} phone */
export function createSeating(phone) {
  const root = html("div", { class: "seating column" });
  const chairs = TEAMS.flatMap((team) => {
    const pair = partners(team).map((position) => ({
      position,
      row: html("div", { class: "chair", "data-position": position }),
    }));
    const heading = html("h2", {}, say("pidro_page.partners", { team: say(`pidro.team.${team}`) }));
    const rows = pair.map(({ row }) => row);
    root.append(html("section", { class: "panel", "data-team": team }, heading, ...rows));
    return pair;
  });
  return {
    root,
    /** @param {View} view */
    show(view) {
      for (const { position, row } of chairs) {
        const { name, is_bot, open } = view.players[position];
        const facts = [
          name,
          is_bot,
          open,
          noteOn(view, position),
          view.position,
          isBetweenGames(view),
        ];
        redraw(row, facts, () => drawChair(phone, view, position));
      }
    },
  };
}

/**
 * @param {Phone} phone
 * @param {View} view
 * @param {Position} position
 */
function drawChair(phone, view, position) {
  const { occupied, is_bot, open, away } = view.players[position];
  const seated = view.position !== null;
  const between = isBetweenGames(view);
  const state = is_bot ? say("pidro_page.bot") : noteOn(view, position);
  const note = view.position === position ? `${say("pidro_page.you")} · ${state}` : state;
  /** @param {string} classes @param {string} event @param {string} key */
  const offer = (classes, event, key) => {
    const made = button(`button ${classes}`, () => phone.act(event, { position }), say(key));
    return labelled(
      made,
      say("pidro_page.offer", { action: say(key), seat: positionName(position) }),
    );
  };
  const name = html("bdi", { class: "clipped" }, nameAt(view, position));
  const sit = occupied ? "pidro_page.take_over" : "pidro_page.sit";
  return [
    html("b", { class: "compass" }, initial(position)),
    html("p", {}, name, html("small", {}, note)),
    seated && !occupied ? offer("add-bot", "add_bot", "pidro_page.add_bot") : "",
    seated && between && is_bot ? offer("quiet", "remove_bot", "pidro_page.remove_bot") : "",
    seated && between && away && !view.tournament
      ? offer("free-seat", "remove_bot", "pidro_page.free_seat")
      : "",
    seated && !occupied ? offer("sit", "join", "pidro_page.move") : "",
    !seated && open ? offer("primary sit", "join", sit) : "",
  ];
}
