// The panels beside the clock: the field in figures, and the prizes.

import { chips } from "../../parts/chips.js";
import { html, redraw, setFitted } from "../../parts/dom.js";
import { say } from "../../parts/words.js";
import { duration } from "../countdown.js";
import { groupPrizes } from "../view.js";
import { createWall } from "./wall.js";

/** @import { View } from "../view.js" */

/**
 * @param {string} name its class
 * @param {string} term
 * @param {string} value
 */
function drawFigure(name, term, value, note = "") {
  const figure = html("b");
  setFitted(figure, value);
  const parts = [html("h2", { class: "label" }, term), figure, html("small", {}, note)];
  return html("div", { class: `figure ${name}` }, ...parts);
}

export function createField() {
  const root = html("section", { class: "side field-figures" });
  return {
    root,
    /** @param {View} view @param {number} seconds */
    show(view, seconds) {
      const { players_left, entries, average_stack, break_after_ms: after } = view;
      const depth = Math.round(average_stack / (view.blinds.big_blind ?? 1));
      const rest = after === null ? "–" : duration(seconds + Math.round(after / 1000));
      redraw(root, [players_left, entries, average_stack, depth, rest], () => [
        drawFigure(
          "left",
          say("clock.players_left"),
          `${players_left}`,
          say("clock.of", { entries }),
        ),
        drawFigure(
          "average",
          say("clock.average"),
          chips(average_stack),
          say("clock.big_blinds", { count: depth }),
        ),
        drawFigure("rest", say("clock.next_break"), rest),
      ]);
    },
  };
}

export function createPrizes() {
  const pool = html("div");
  const shape = { width: 9.5, height: 1.55, smallest: 1.9, largest: 3.2 };
  const wall = createWall(
    "prizes",
    shape,
    (/** @type {{places: string, amount: number}} */ row) => [
      html("span", { class: "place" }, row.places),
      html("b", {}, chips(row.amount, 7)),
    ],
  );
  return {
    root: html("section", { class: "side prize-figures" }, pool, wall.root),
    /** @param {View} view */
    show({ prize_pool, prizes, rebuys, add_ons }) {
      const bought = [
        rebuys > 0 && say("clock.rebuys", { count: rebuys }),
        add_ons > 0 && say("clock.add_ons", { count: add_ons }),
      ];
      const note = bought.filter(Boolean).join(" · ");
      redraw(pool, [prize_pool, note], () => [
        drawFigure("pool", say("clock.prize_pool"), chips(prize_pool), note),
      ]);
      wall.show(prize_pool > 0 ? groupPrizes(prizes) : []);
    },
  };
}
