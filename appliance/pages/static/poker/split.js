// What a hand's equity is made of: its share of each board, and of the high and the low.

import { html, redraw } from "../parts/dom.js";
import { say } from "../parts/words.js";
import { drawBoardNumber } from "./boards.js";

/** @typedef {{part: "high" | "low" | "scoop" | number, share: number}} Share of a half, or a board */

/**
 * @param {import("./frames.js").Chance} [chance]
 * @returns {Share[]} none where one board has one winner
 */
export function splitOf(chance) {
  const boards = (chance?.equity_by_board ?? []).map((c, n) => ({ part: n + 1, share: c.equity }));
  const halves = /** @type {const} */ (["high", "low", "scoop"]).map((part) => ({
    part,
    share: chance?.[part],
  }));
  return [...boards, ...halves].flatMap(({ part, share }) =>
    typeof share === "number" ? [{ part, share }] : [],
  );
}

/** Makes a row of small figures, which stays hidden while there are none. */
export function createSplit() {
  const root = html("dl", { class: "split", hidden: "" });
  return {
    root,
    /** @param {Share[]} shares */
    show(shares) {
      root.hidden = shares.length === 0;
      root.style.setProperty("--parts", `${shares.length || 1}`);
      redraw(root, shares, () => shares.map(drawShare));
    },
  };
}

/**
 * There is room only for whole percentages. Only a certainty reads as 0 or 100.
 * @param {Share} share
 */
function drawShare({ part, share }) {
  const rounded = Math.min(Math.max(Math.round(share * 100), 1), 99);
  const term = typeof part === "number" ? drawBoardNumber(part) : say(`equity.${part}`);
  const figure = share === 0 || share === 1 ? share * 100 : rounded;
  return html("div", { "data-part": part }, html("dt", {}, term), html("dd", {}, `${figure}`));
}
