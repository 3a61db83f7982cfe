// What a hand makes on each of two boards, a line to a board.

import { html, redraw, setFitted } from "../parts/dom.js";
import { say } from "../parts/words.js";
import { drawBoardNumber } from "./boards.js";
import { madeBy } from "./frames.js";

/** @typedef {{name: string, outs: number, won: boolean}} OnBoard */

/**
 * @param {import("./frames.js").Player} [player]
 * @returns {OnBoard[]} none unless there are two boards
 */
export function byBoardOf(player) {
  if (!player?.on_second_board) return [];
  return madeBy(player).map((made, n) => ({
    name: [made.hand_name, made.low_name].filter(Boolean).join(" · "),
    outs: player.equity_by_board?.[n]?.outs.length ?? 0,
    won: made.winning_cards.length > 0 || !!made.winning_low_cards,
  }));
}

/** Makes the lines, which stay hidden while there is one board. */
export function createByBoard() {
  const root = html("ol", { class: "by-board", hidden: "" });
  return {
    root,
    /** @param {OnBoard[]} boards */
    show(boards) {
      root.hidden = boards.length === 0;
      redraw(root, boards, () => boards.map(drawLine));
    },
  };
}

/** @param {OnBoard} board @param {number} index */
function drawLine({ name, outs, won }, index) {
  const made = html("span", { class: "clipped" });
  setFitted(made, name);
  const count = outs > 0 ? html("b", {}, `${outs} ${say("tv.outs", { count: outs })}`) : "";
  return html("li", { class: won ? "won" : "" }, drawBoardNumber(index + 1), made, count);
}
