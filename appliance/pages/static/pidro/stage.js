// The Pidro table as a TV and a replay show it: the seats, the middle and the corner panels.

import { html, redraw } from "../parts/dom.js";
import { createFelt } from "../parts/felt.js";
import { drawVerdict } from "./commentary.js";
import { createTrickArea } from "./trick-area.js";
import { drawLargeScore } from "./tv-pad.js";
import { createPanels } from "./tv-panels.js";
import { createPidroSeat } from "./tv-seat.js";
import { isScored, isSeating, POSITIONS, seesTricks } from "./view.js";

/**
 * @param {Parameters<typeof createFelt>[0]} extras what the page adds to the felt
 * @param {() => number} now the appliance's time
 */
export function createStage(extras, now) {
  const trickArea = createTrickArea();
  const verdict = html("div", { class: "verdict", hidden: "" });
  const largeScore = html("div", { class: "large-score", hidden: "" });
  const panels = createPanels();
  const seats = POSITIONS.map((position) => createPidroSeat(position, now));
  const middle = [trickArea.root, largeScore, verdict, ...extras.middle];
  const felt = createFelt({ ...extras, middle, panels: panels.roots });
  felt.arrange(seats.map((seat) => seat.root));
  return {
    ...felt,
    /** @param {import("./view.js").View} view */
    show(view) {
      felt.root.dataset.phase = view.phase;
      verdict.hidden = !isScored(view);
      const inHand = !isSeating(view) && !isScored(view);
      trickArea.root.hidden = !inHand || !seesTricks(view);
      largeScore.hidden = !inHand || seesTricks(view);
      redraw(largeScore, view.revision, () => drawLargeScore(view));
      redraw(verdict, view.revision, () => drawVerdict(view));
      for (const part of [...seats, trickArea, panels]) part.show(view);
    },
  };
}
