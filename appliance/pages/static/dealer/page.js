// What both dealers' pages have: a header, the doubts, the board, and a row of buttons that starts
// with undo and redo.

import { tableID } from "../parts/api.js";
import { button, html, redraw, setText } from "../parts/dom.js";
import { drawLanguagePicker } from "../parts/language.js";
import { nameTable } from "../parts/title.js";
import { say } from "../parts/words.js";
import { enterCard } from "./corrections.js";
import { createBoardReads } from "./reads.js";

/** @import { AnyTable, Dealing, Doubt } from "../poker/frames.js" */
/** @import { Sender } from "./link.js" */

/**
 * @param {Sender} sender
 * @param {object} parts
 * @param {Element} parts.game the buttons for the next hand
 * @param {Element[]} [parts.top] under the header
 * @param {Element[]} parts.seats
 * @param {Element[]} parts.bottom above the buttons
 * @param {string} parts.undoLabel
 * @param {Element[]} parts.buttons
 * @param {boolean} [parts.quiet] an answer to a doubt is not repeated once it is accepted
 */
export function createDealerPage(sender, parts) {
  const { game, top = [], seats, bottom, undoLabel, buttons, quiet } = parts;
  const title = html("span", {}, tableID());
  const state = html("p", { class: "state" }, say("dealer.connecting"));
  const doubts = html("div", { class: "doubts", role: "alert" });
  const board = createBoardReads(sender);
  const undo = createUndo("undo", undoLabel, sender);
  const redo = createUndo("redo", say("dealer.redo"), sender);
  const heading = html("h1", { class: "brand" }, title);
  const header = html("header", {}, heading, state, drawLanguagePicker(true));
  const root = html(
    "main",
    { class: "dealer" },
    header,
    game,
    ...top,
    doubts,
    board.root,
    html("div", { class: "reads" }, ...seats),
    ...bottom,
    html("div", { class: "commands" }, undo.root, redo.root, ...buttons),
  );

  /** @param {Doubt} doubt */
  function drawDoubt({ kind, seats: [seat], message, answers }) {
    const choices = answers.map(({ label, event, payload }) => {
      const done = quiet ? "" : say("dealer.at_seat", { seat: payload.seat, done: label });
      return button("button", () => sender()(done, event, payload), label);
    });
    if (seat && (kind === "missing_card" || kind === "unread")) {
      const enter = () => enterCard({ seat }, sender());
      choices.unshift(button("button", enter, say("dealer.enter_the_card")));
    }
    const row = html("div", { class: "buttons" }, ...choices);
    return html("div", { class: "doubt", "data-kind": kind }, html("p", {}, message), row);
  }

  return {
    root,
    header,
    board: board.root,
    /** @param {AnyTable} view @param {Omit<Dealing, "admin_looked">} dealing @param {string} status for the header */
    show(view, dealing, status) {
      setText(title, nameTable(view, "dealer.title"));
      setText(state, status);
      board.show(view.boards);
      redraw(doubts, dealing.doubts, () => dealing.doubts.map(drawDoubt));
      undo.show(dealing.undo);
      redo.show(dealing.redo);
    },
  };
}

/**
 * Makes a button that says what its event would do, and is disabled while that is nothing.
 * @param {"undo" | "redo"} event
 * @param {string} label
 * @param {Sender} sender
 */
function createUndo(event, label, sender) {
  const what = html("small");
  const root = button(`button ${event}`, () => sender()("", event), label, " ", what);
  return {
    root,
    /** @param {string} effect */
    show(effect) {
      root.disabled = effect === "";
      setText(what, effect || say(`dealer.nothing_to.${event}`));
    },
  };
}
