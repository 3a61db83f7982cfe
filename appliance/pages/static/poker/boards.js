// One board, or two in the same room. Two lie on their sides, one over the other, after any cards
// that they share.

import { createCardRow } from "../parts/card.js";
import { html } from "../parts/dom.js";
import { say } from "../parts/words.js";
import { BOARD_CARDS } from "./frames.js";
import { sharedCards } from "./lights.js";

export function createBoards() {
  const common = createCardRow(BOARD_CARDS);
  const rows = [1, 2].map(createRun);
  const runs = html("div", { class: "runs", hidden: "" }, ...rows.map((row) => row.root));
  return {
    root: html("div", { class: "boards" }, common.root, runs),
    /** @param {import("./lights.js").BoardPicture[]} boards */
    show(boards) {
      const two = boards.length > 1;
      const shared = two ? sharedCards(boards) : BOARD_CARDS;
      const high = boards.flatMap(({ marks }) => marks.high ?? []);
      const low = boards.flatMap(({ marks }) => marks.low ?? []);
      common.root.hidden = shared === 0;
      common.show(
        boards[0]?.cards.slice(0, shared) ?? [],
        boards.flatMap(({ lit }) => lit),
        { places: shared, marks: { high, low } },
      );
      runs.hidden = !two;
      for (const [n, row] of rows.entries()) {
        const { cards = [], lit, marks } = boards[n] ?? {};
        row.show(cards.slice(shared), lit, { places: BOARD_CARDS - shared, shape: "tile", marks });
      }
    },
  };
}

/** @param {number} number */
function createRun(number) {
  const { root, show } = createCardRow();
  const label = say("tv.board_number", { number });
  const run = html("div", { class: "run", role: "group", "aria-label": label });
  run.append(root, drawBoardNumber(number));
  return { root: run, show };
}

/** @param {number} number */
export function drawBoardNumber(number) {
  return html("b", { class: "board-number", "data-board": number }, `${number}`);
}
