// A seat in brief, for the small screens: its stack, its position and what it last did.

import { chips } from "../parts/chips.js";
import { html, setText } from "../parts/dom.js";
import { say } from "../parts/words.js";
import { createLastAction } from "./last-action.js";

/**
 * Makes the three parts, which a page lays out in its own way.
 * @param {number} digits how many the stack has room for
 */
export function createSummary(digits) {
  const stack = html("b", { class: "stack" });
  const disc = html("span", { class: "disc" });
  const action = createLastAction(5);
  return {
    stack,
    disc,
    action: action.root,
    /** @param {import("./picture.js").SeatPicture} seat */
    show(seat) {
      const position = (!seat.open && seat.position) || "";
      disc.dataset.position = position;
      setText(disc, position && say(`disc.${position}`));
      setText(stack, seat.chips ? chips(seat.chips.stack, digits) : "");
      action.show(seat.chips?.action);
    },
  };
}
