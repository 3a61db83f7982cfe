// The Pidro table as a TV and a replay show it: the seats, the middle and the corner panels.

import { html } from "../parts/dom.js";
import { createFelt } from "../parts/felt.js";
import { drawVerdict } from "./commentary.js";
import { createTrickArea } from "./trick-area.js";
import { drawLargeScore } from "./tv-pad.js";
import { createPanels } from "./tv-panels.js";
import { createPidroSeat } from "./tv-seat.js";
import { boxed, fillPanel, keepFitted } from "./tv-words.js";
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
  const fitWords = keepFitted(felt.root);
  return {
    ...felt,
    /** @param {import("./view.js").View} view */
    show(view) {
      felt.root.dataset.phase = view.phase;
      verdict.hidden = !isScored(view);
      const inHand = !isSeating(view) && !isScored(view);
      trickArea.root.hidden = !inHand || !seesTricks(view);
      largeScore.hidden = !inHand || seesTricks(view);
      fillPanel(largeScore, drawLargeScore(view));
      fillPanel(verdict, drawVerdict(view).map(boxNames));
      for (const part of [...seats, trickArea, panels]) part.show(view);
      fitWords();
    },
  };
}

/** @param {HTMLElement | string} part of the verdict, which a phone shows without boxes */
function boxNames(part) {
  if (typeof part === "string") return part;
  for (const cell of part.querySelectorAll(".pair")) {
    cell.replaceChildren(boxed(html("bdi", {}, ...cell.childNodes)));
  }
  return part.matches(".event") ? boxed(part) : part;
}
