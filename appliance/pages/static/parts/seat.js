// A seat at any game: a name plate, with room above it for cards and a figure, and a tray below.

import { html, setFitted, setText } from "./dom.js";

/**
 * @typedef {object} Plate
 * @property {string} mark a character or two, such as the seat's number
 * @property {string} name
 * @property {string} note the line under the name
 * @property {"plain" | "leading" | "out"} standing
 */

/**
 * Makes a seat. Its size is the same whatever it holds.
 * @param {object} parts
 * @param {Element} parts.cards
 * @param {Element | Element[]} [parts.figure] beside the cards, such as equity
 * @param {Element} [parts.tray] under the plate, such as outs
 */
export function createSeat({ cards, figure = [], tray }) {
  const mark = html("span", { class: "seat-mark" });
  const name = html("bdi", { class: "clipped" });
  const note = html("p", { class: "seat-note clipped" });
  const root = html(
    "li",
    { class: "seat" },
    html("div", { class: "seat-plate" }, mark, html("h2", { class: "seat-name" }, name), note),
    html("div", { class: "seat-cards" }, cards),
    html("div", { class: "seat-figure" }, ...[figure].flat()),
    html("div", { class: "seat-tray" }, tray ?? ""),
  );
  return {
    root,
    /** @param {Plate} plate */
    show(plate) {
      setText(mark, plate.mark);
      setFitted(name, plate.name);
      setFitted(note, plate.note);
      root.dataset.standing = plate.standing;
    },
  };
}
