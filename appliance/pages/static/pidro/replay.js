// The Pidro TV's stage, for the steps of a replay.

import { html, redraw } from "../parts/dom.js";
import { createFelt } from "../parts/felt.js";
import { createCross } from "./cross.js";
import { drawVerdict } from "./story.js";
import { createPanels } from "./tv-panels.js";
import { createPidroSeat } from "./tv-seat.js";
import { isScored, POSITIONS } from "./view.js";

/** @param {import("../history/hands.js").Replay} hand */
export function createReplay({ table }) {
  const cross = createCross();
  const verdict = html("div", { class: "verdict" });
  const panels = createPanels();
  const seats = POSITIONS.map((position) => createPidroSeat(position, Date.now));
  const felt = createFelt({ title: table, middle: [cross.root, verdict], panels: panels.roots });
  felt.arrange(seats.map((seat) => seat.root));
  return {
    root: felt.root,
    /** @param {import("./view.js").View} view */
    show(view) {
      verdict.hidden = !isScored(view);
      cross.root.hidden = isScored(view);
      redraw(verdict, view.revision, () => drawVerdict(view));
      for (const part of [...seats, cross, panels]) part.show(view);
    },
  };
}
