// What the antennas have read: the board, and a tick for each card at each seat. Nothing here is
// given a hole card, so none can be drawn even where the table's view has them.

import { drawCard } from "../parts/card.js";
import { button, html, labelled, redraw, setFitted } from "../parts/dom.js";
import { createList } from "../parts/list.js";
import { measured } from "../parts/measure.js";
import { say } from "../parts/words.js";
import { BOARD_CARDS } from "../poker/frames.js";
import { correctBoard, enterCard } from "./corrections.js";

/** @import { Face } from "../parts/card.js" */
/** @import { Doubt, Read } from "../poker/frames.js" */

const FIRST = { board: true };
const SECOND = { board: true, second: true };

/**
 * Makes the board, or the two. A tap on a card removes it, and one on the next place enters a card.
 * @param {import("./link.js").Sender} sender
 */
export function createBoardReads(sender) {
  const root = html("fieldset", { class: "board-reads", "aria-label": say("tv.board") });

  /** @param {Face[]} board @param {number} index */
  function drawBoard(board, index) {
    const spots = Array.from({ length: BOARD_CARDS }, (_, i) => {
      const face = board[i];
      if (face) return button("spot", () => correctBoard(face, sender()), drawCard(face));
      if (i > board.length) return html("span", { class: "spot" });
      const next = button("spot next", () => enterCard(index === 0 ? FIRST : SECOND, sender()));
      return labelled(
        next,
        say(index === 0 ? "dealer.enter_board_card" : "dealer.enter.second_board"),
      );
    });
    const row = html("div", { class: "spots" }, ...spots);
    if (index > 0) labelled(row, say("dealer.second_board")).setAttribute("role", "group");
    return row;
  }

  return {
    root,
    /** @param {Face[][]} boards */
    show(boards) {
      root.classList.toggle("two", boards.length > 1);
      redraw(root, boards, () => boards.map(drawBoard));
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
  const count = html("span", { class: "ticks", role: "img" });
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
     * @param {number} due how many cards the game deals to a seat
     */
    show({ seat, status, cards_read: read }, label, doubts, due) {
      root.dataset.seat = `${seat}`;
      root.dataset.status = status;
      setFitted(name, label);
      root.classList.toggle("many-cards", due > 2);
      redraw(count, [read, due], () =>
        Array.from({ length: due }, (_, i) =>
          html("span", { class: i < read ? "tick ticked" : "tick" }),
        ),
      );
      count.setAttribute("aria-label", say("dealer.cards_read", { read, count: due }));
      const doubted = doubts.some((doubt) => doubt.seats.includes(seat));
      return root.classList.toggle("doubted", doubted);
    },
  };
}
