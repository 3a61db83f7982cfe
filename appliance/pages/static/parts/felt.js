// The stage of a TV page: an oval of felt, seats at fixed places around it, and four corners.

import { html } from "./dom.js";
import { measured } from "./measure.js";
import { say } from "./words.js";

/**
 * Where the seats' centres go, clockwise, on a stage of 120 by 67.5, and how large a seat is
 * drawn. These are placed one by one: even steps round an ellipse would crowd the ends of the table.
 * They keep the middle and the corners clear.
 * @type {{scale: number, places: [number, number][]}[]}
 */
// biome-ignore format: a table reads best with one row to a line
const LAYOUTS = [
  { scale: 1.15, places: [[60, 57]] },
  { scale: 1.15, places: [[17.5, 33.75], [102.5, 33.75]] },
  { scale: 1.15, places: [[36, 11.5], [84, 11.5], [60, 57]] },
  { scale: 1.15, places: [[60, 11], [102.5, 33.75], [60, 57], [17.5, 33.75]] },
  { scale: 1.15, places: [[39, 11], [81, 11], [102.5, 38], [60, 57], [17.5, 38]] },
  { scale: 1.15, places: [[40, 11], [80, 11], [102.5, 33.75], [80, 57], [40, 57], [17.5, 33.75]] },
  { scale: 1.02, places: [[31.5, 11.5], [60, 10], [88.5, 11.5], [104, 34.5], [80, 57.5], [40, 57.5], [16, 34.5]] },
  { scale: 1.02, places: [[31.5, 11.5], [60, 10], [88.5, 11.5], [104, 33.75], [88.5, 56], [60, 57.5], [31.5, 56], [16, 33.75]] },
  { scale: 0.98, places: [[41, 9.5], [79, 9.5], [104.5, 25.75], [104.5, 42], [88, 58.25], [60, 58.25], [32, 58.25], [15.5, 42], [15.5, 25.75]] },
  { scale: 0.98, places: [[32, 9.5], [60, 9.5], [88, 9.5], [104.5, 25.75], [104.5, 42], [88, 58.25], [60, 58.25], [32, 58.25], [15.5, 42], [15.5, 25.75]] },
];

/**
 * Makes the stage, which scales to fill whatever room the page leaves it.
 * @param {object} parts
 * @param {string} parts.title the table's name
 * @param {Element[]} parts.middle what lies on the felt
 * @param {Element | ""} [parts.status] for the top right corner
 * @param {Element | ""} [parts.invitation] for the bottom right corner
 * @param {Element[]} [parts.panels] which the game's own style sheet places on the stage
 */
export function createFelt({ title, middle, status = "", invitation = "", panels = [] }) {
  const seats = measured(html("ol", { class: "seats", "aria-label": say("common.seats") }));
  const heading = html("h1", {}, title);
  const brand = html("p", { class: "brand" }, "Cardroom");
  const stage = html(
    "div",
    { class: "stage" },
    html("header", { class: "stage-title" }, brand, heading),
    html("div", { class: "stage-status" }, status),
    html("div", { class: "felt" }, html("div", { class: "felt-middle" }, ...middle)),
    seats,
    ...panels,
    html("div", { class: "stage-invitation" }, invitation),
  );
  return {
    root: measured(html("main", { class: "room" }, stage)),
    heading,
    /** @param {HTMLElement[]} elements up to ten seats, clockwise */
    arrange(elements) {
      const layout = LAYOUTS[elements.length - 1];
      layout?.places.forEach(([x, y], i) => {
        elements[i]?.style.setProperty("--x", `${x}`);
        elements[i]?.style.setProperty("--y", `${y}`);
      });
      seats.style.setProperty("--scale", `${layout?.scale ?? 1}`);
      // An upright screen has no room for an oval, and lists the seats under the felt.
      const columns = elements.length > 3 ? 2 : 1;
      seats.style.setProperty("--columns", `${columns}`);
      seats.style.setProperty("--rows", `${Math.ceil(elements.length / columns)}`);
      seats.replaceChildren(...elements);
    },
  };
}
