// What the antennas have read: the board, and a tick for each card at each seat. Nothing here is
// given a hole card, so none can be drawn even where the table's view has them.

import { drawCard } from "../parts/card.js";
import { button, html, redraw, setFitted } from "../parts/dom.js";
import { createList } from "../parts/list.js";
import { measured } from "../parts/measure.js";
import { say } from "../parts/words.js";
import { BOARD_CARDS, HOLE_CARDS } from "../poker/frames.js";
import { correctBoard, enterCard } from "./corrections.js";

/** @import { Doubt, Read } from "../poker/frames.js" */

/**
 * Makes the board. A tap on a card removes it, and one on the next place enters a card.
 * @param {import("./link.js").Sender} sender
 */
export function createBoardReads(sender) {
  const root = html("fieldset", { class: "board-reads", "aria-label": say("tv.board") });
  return {
    root,
    /** @param {import("../parts/card.js").Face[]} board */
    show(board) {
      redraw(root, board, () =>
        Array.from({ length: BOARD_CARDS }, (_, i) => {
          const face = board[i];
          if (face) return button("spot", () => correctBoard(face, sender()), drawCard(face));
          if (i > board.length) return html("span", { class: "spot" });
          const next = button("spot next", () => enterCard({ board: true }, sender()));
          next.setAttribute("aria-label", say("dealer.enter_board_card"));
          return next;
        }),
      );
    },
  };
}

/**
 * Makes the list of seats.
 * @template Item, View
 * @param {Parameters<typeof createList<Item, View>>[1]} createSeat
 * @param {number} oneColumn how many seats fit in one column
 */
export function createSeatReads(createSeat, oneColumn) {
  const root = html("ol", { class: "seat-reads", "aria-label": say("common.seats") });
  const list = createList(root, createSeat);
  return {
    root,
    /** @type {typeof list.show} */
    show(seats, view) {
      root.classList.toggle("crowded", seats.length > oneColumn);
      list.show(seats, view);
    },
  };
}

/**
 * Makes a seat's tile, which is a button with a name and the ticks.
 * @param {() => void} press
 * @param {Element} mark before the name
 * @param {Element[]} details after it
 */
export function createTile(press, mark, ...details) {
  const name = html("bdi", { class: "read-name" });
  const ticks = Array.from({ length: HOLE_CARDS }, () => html("span", { class: "tick" }));
  const count = html("span", { class: "ticks", role: "img" }, ...ticks);
  const open = button("read-open", press, mark, name, ...details, count);
  const root = measured(html("li", { class: "read" }, open));
  return {
    root,
    ticks: count,
    /**
     * Shows what has been read, and returns whether it is in doubt.
     * @param {Read} read
     * @param {string} label
     * @param {Doubt[]} doubts
     */
    show({ seat, status, cards_read: read }, label, doubts) {
      root.dataset.seat = `${seat}`;
      root.dataset.status = status;
      setFitted(name, label);
      for (const [i, tick] of ticks.entries()) tick.classList.toggle("ticked", i < read);
      count.setAttribute("aria-label", say("dealer.cards_read", { read, count: ticks.length }));
      const doubted = doubts.some((doubt) => doubt.seats.includes(seat));
      return root.classList.toggle("doubted", doubted);
    },
  };
}
