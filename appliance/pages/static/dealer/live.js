// The dealer's page of a live table.

import { address } from "../parts/api.js";
import { button, html, setText } from "../parts/dom.js";
import { say } from "../parts/words.js";
import { livePicture } from "../poker/live.js";
import { correctSeat } from "./corrections.js";
import { createGameBar } from "./game.js";
import { dealAtTable, forHand } from "./link.js";
import { createDealerPage } from "./page.js";
import { createSeatReads, createTile } from "./reads.js";

/** @import { LiveView, Read } from "../poker/frames.js" */

/** A tap that was meant for Fold may come just after the muck has read the cards. */
const UNFOLD_AFTER_MS = 700;

/** @type {string | null} */
let hand = null;
const { send, outcome } = dealAtTable(show);
const sender = () => forHand(send, hand);
const seats = createSeatReads(createSeat, 5);
const noSeats = html(
  "p",
  { class: "unseated", hidden: "" },
  `${say("dealer.no_seats")} `,
  html("a", { href: address("/admin").href }, say("dealer.assign")),
);
const misdeal = createCommand("misdeal");
const showHands = createCommand("show_hands");
const nextHand = createCommand("next_hand");
// A live table has no chips, so all that it needs to know of a bomb pot is its second board.
const game = createGameBar(send, () => send("", "bomb_pot", { boards: 2 }));
const runIt = (/** @type {number} */ times) => sender()("", "run_it", { times });
const runTwice = button("button run-twice", () => runIt(2), say("dealer.run_twice"));
const runOnce = button("button run-once", () => runIt(1), say("dealer.run_once"));
const page = createDealerPage(sender, {
  game: game.root,
  seats: [seats.root, noSeats],
  bottom: [outcome],
  undoLabel: say("dealer.undo"),
  buttons: [misdeal, showHands, nextHand],
});

/** @param {string} event */
function createCommand(event) {
  const press = () => sender()(say(`dealer.done.${event}`), event);
  return button(`button ${event.replace("_", "-")}`, press, say(`dealer.do.${event}`));
}

function createSeat() {
  /** @type {Read} */
  let read;
  let due = 0;
  const number = html("b", { class: "read-number" });
  const note = html("span", { class: "read-note" });
  const tile = createTile(() => correctSeat(read, due, sender()), number, note);
  const fold = createFold("fold");
  const unfold = createFold("unfold");
  tile.root.append(fold, unfold);

  /** @param {"fold" | "unfold"} event */
  function createFold(event) {
    const press = () =>
      sender()(say(`dealer.seat_done.${event}`, read), event, { seat: read.seat });
    return button(`button read-${event}`, press, say(`dealer.do.${event}`));
  }

  return {
    root: tile.root,
    /** @param {Read} next @param {LiveView} view */
    show(next, view) {
      if (read?.status === "in" && next.status === "folded") {
        unfold.disabled = true;
        setTimeout(() => unfold.removeAttribute("disabled"), UNFOLD_AFTER_MS);
      }
      read = next;
      due = view.hole_cards;
      const doubted = tile.show(read, read.name || say("tv.seat", read), view.doubts, due);
      setText(number, `${read.seat}`);
      setText(
        note,
        say(doubted ? "dealer.in_doubt" : `dealer.status.${read.status}`, {
          count: read.cards_read,
        }),
      );
      fold.setAttribute("aria-label", say("dealer.fold_seat", read));
      unfold.setAttribute("aria-label", say("dealer.unfold_seat", read));
      // The last hand in cannot fold.
      fold.disabled =
        read.status !== "in" || view.seats.filter((s) => s.status === "in").length < 2;
      fold.hidden = read.status === "folded";
      unfold.hidden = !fold.hidden;
    },
  };
}

/** @param {LiveView} view */
function show(view) {
  hand = view.game_id;
  page.show(view, view, livePicture(view).activity || describe(view));
  seats.show(view.seats, view);
  game.show(view);
  game.call.disabled = view.most_boards === 1;
  runTwice.disabled = !view.may_run_twice;
  runTwice.hidden = !!view.run_twice;
  runOnce.hidden = !view.run_twice;
  noSeats.hidden = view.seats.length > 0;
  misdeal.disabled = hand === null && view.phase !== "dealing";
  nextHand.disabled = hand === null;
  showHands.disabled = view.players.length === 0;
  outcome.dataset.hint = view.phase === "gathering" ? say("dealer.no_tap") : "";
}

/** @param {LiveView} view */
function describe({ street, players, tabled }) {
  if (street === "idle") return say("dealer.ready");
  const args = { street: say(`street.${street}`), count: players.length };
  return say(tabled ? "dealer.hands_shown" : "dealer.hands_in", args);
}

game.root.append(runTwice, runOnce);
document.body.append(page.root);
