// The player's own seat: their cards, what they make, their stack, and whether it is their turn.

import { createCardRow } from "../../parts/card.js";
import { createClock } from "../../parts/clock.js";
import { html, setFitted, setText } from "../../parts/dom.js";
import { measured } from "../../parts/measure.js";
import { say } from "../../parts/words.js";
import { isIn, isUnread, seatAt, seatPicture } from "../betting.js";
import { createEquity } from "../equity.js";
import { HOLE_CARDS, winningCards } from "../frames.js";
import { createSummary } from "../summary.js";

const BUZZ_MS = 120;

/** @param {() => number} now the appliance's time */
export function createOwnSeat(now) {
  const cards = createCardRow(HOLE_CARDS);
  const handName = html("p", { class: "hand-name" });
  const summary = createSummary(7);
  const equity = createEquity();
  const turn = html("p", { class: "turn", role: "status" });
  const clock = createClock(now);
  const root = html(
    "section",
    { class: "own-seat", "aria-label": say("phone.your_hand"), hidden: "" },
    cards.root,
    measured(html("div", {}, handName)),
    html("div", { class: "own-chips" }, summary.stack, summary.disc, summary.action, equity.root),
    html("div", { class: "own-turn" }, turn, clock.root),
  );
  const yourTurn = say("phone.your_turn");
  document.body.style.setProperty("--your-turn", JSON.stringify(yourTurn)); // for above a sheet
  return {
    root,
    /** @param {import("../frames.js").BettingView} view */
    show(view) {
      const seat = seatAt(view);
      const toAct = view.legal_actions.length > 0;
      // A browser refuses to buzz until the page has been touched.
      if (toAct && !turn.textContent && navigator.userActivation?.hasBeenActive) {
        navigator.vibrate?.(BUZZ_MS);
      }
      document.body.classList.toggle("to-act", toAct);
      setText(turn, toAct ? yourTurn : "");
      clock.show(toAct ? view.clock : undefined);
      root.hidden = !seat;
      if (!seat) return;
      const picture = seatPicture(seat.seat, view);
      const share = view.phase === "runout" ? seat.equity : null;
      const name = seat.hand_name || say("tv.seat", { seat: seat.seat });
      root.classList.toggle("out", !isIn(seat));
      cards.show(picture.cards, winningCards(view.seats));
      setFitted(handName, isUnread(seat, view) ? say("phone.unconfirmed") : name);
      summary.show(picture);
      summary.action.hidden ||= share !== null;
      equity.show(share);
    },
  };
}
