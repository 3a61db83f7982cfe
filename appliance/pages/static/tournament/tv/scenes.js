// What the clock shows at each stage of a tournament.

import { chips } from "../../parts/chips.js";
import { html, redraw, setFitted, setText } from "../../parts/dom.js";
import { createQR } from "../../parts/qr.js";
import { ordinal, say } from "../../parts/words.js";
import { duration } from "../countdown.js";
import { byPlace, describeOffers, describeStakes, nameCurrentLevel } from "../view.js";
import { createBand } from "./band.js";
import { createFace } from "./face.js";
import { createField, createPrizes } from "./figures.js";
import { createSeatWall, seatsOf } from "./seats.js";
import { createWall } from "./wall.js";

/** @import { Entrant, View } from "../view.js" */
/** @typedef {{root: HTMLElement, show: (view: View, seconds: number) => void}} Scene */

/** @param {string} name @param {Element[]} parts */
function scene(name, ...parts) {
  return html("div", { class: `scene ${name}` }, ...parts);
}

/** @returns {Scene} */
export function createRegistration() {
  const terms = html("ul", { class: "offers" });
  const count = html("h2");
  const shape = { width: 11, height: 1.55, smallest: 1.7, largest: 4.4 };
  const names = createWall("names", shape, (/** @type {string} */ name) => [
    html("bdi", { class: "clipped" }, name),
  ]);
  const prizes = createPrizes();
  return {
    root: scene(
      "registration",
      html("section", { class: "side invitation" }, createQR(say("clock.scan")), terms),
      html("section", { class: "baize" }, count, names.root),
      prizes.root,
    ),
    show(view) {
      const stack = {
        name: say("clock.starting_stack"),
        until: chips(view.settings.starting_stack),
      };
      const lines = [stack, ...describeOffers(view)];
      redraw(terms, lines, () =>
        lines.map(({ name, until }) => html("li", {}, html("b", {}, name), " ", until)),
      );
      setText(count, say("clock.entered", { count: view.entries }));
      // The latest is first, so that someone who has just entered sees their name.
      names.show(view.entrants.map(({ name }) => name).reverse());
      prizes.show(view);
    },
  };
}

/** @returns {Scene} */
export function createDraw() {
  const first = html("p");
  const wall = createSeatWall("seat-draw", 1.7, 5);
  const heading = html("header", {}, html("h2", {}, say("clock.take_seats")), first);
  return {
    root: scene("draw", html("section", { class: "baize" }, heading, wall.root)),
    show(view, seconds) {
      const facts = [nameCurrentLevel(view), duration(seconds), describeStakes(view.blinds)];
      setText(first, facts.join(" · "));
      wall.show(seatsOf(view));
    },
  };
}

/** @returns {Scene} */
export function createPlay() {
  const band = createBand(createQR(say("clock.scan")));
  const parts = [createField(), createFace(), createPrizes(), band];
  return {
    root: scene("playing", ...parts.map(({ root }) => root)),
    show(view, seconds) {
      for (const part of parts) part.show(view, seconds);
    },
  };
}

/** @returns {Scene} */
export function createResult() {
  const label = html("h2", { class: "label" });
  const winner = html("bdi", { class: "winner" });
  const prize = html("p", { class: "winnings" });
  const note = html("p");
  const shape = { width: 17, height: 1.6, smallest: 1.8, largest: 4 };
  const places = createWall("places", shape, (/** @type {Entrant} */ entrant) => [
    html("span", { class: "place" }, ordinal(entrant.place ?? 0)),
    html("bdi", { class: "clipped" }, entrant.name),
    html("b", {}, entrant.prize > 0 ? chips(entrant.prize) : ""),
  ]);
  const podium = html("section", { class: "baize podium" }, label, winner, prize, note);
  return {
    root: scene("result", podium, html("section", { class: "side" }, places.root)),
    show(view) {
      const ranked = byPlace(view.entrants);
      const first = ranked.filter(({ place }) => place === 1);
      const won = first[0]?.prize ?? 0;
      const field = say("clock.field", { count: view.entries, pool: chips(view.prize_pool) });
      setText(label, say("clock.winners", { count: first.length }));
      setFitted(winner, say("clock.names", { names: first.map(({ name }) => name) }));
      setText(prize, won > 0 ? chips(won) : "");
      setText(note, view.deal ? `${field}\n${say(`clock.deal.${view.deal}`)}` : field);
      places.show(ranked);
    },
  };
}

/** @returns {Scene} */
export function createCancelled() {
  const words = [html("h2", {}, say("clock.cancelled")), html("p", {}, say("clock.refunded"))];
  return {
    root: scene("cancelled", html("section", { class: "baize podium" }, ...words)),
    show() {},
  };
}
