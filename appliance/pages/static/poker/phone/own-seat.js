// The player's own seat: their cards, what they make, their stack, and whether it is their turn.

import { createClock } from "../../parts/clock.js";
import { html, setText } from "../../parts/dom.js";
import { say } from "../../parts/words.js";
import { isIn, seatAt, seatPicture } from "../betting.js";
import { createEquity } from "../equity.js";
import { createSummary } from "../summary.js";
import { createOwnCards } from "./own-cards.js";
import { isAsked } from "./run-it.js";

/** @param {() => number} now the appliance's time */
export function createOwnSeat(now) {
  const cards = createOwnCards();
  const straddling = html("span", { class: "tag" }, say("phone.straddling"));
  const summary = createSummary(7);
  const equity = createEquity();
  const turn = html("p", { class: "turn", role: "status" });
  const clock = createClock(now);
  const root = html(
    "section",
    { class: "own-seat", "aria-label": say("phone.your_hand"), hidden: "" },
    ...cards.parts,
    html("div", { class: "own-chips" }, summary.stack, summary.disc, summary.action, equity.root),
    html("div", { class: "own-turn" }, turn, straddling, clock.root),
  );
  const yourTurn = say("phone.your_turn");
  document.body.style.setProperty("--your-turn", JSON.stringify(yourTurn)); // for above a sheet
  return {
    root,
    /** @param {import("../frames.js").BettingView} view */
    show(view) {
      const seat = seatAt(view);
      const toMove = view.legal_actions.length > 0;
      const toAct = toMove || isAsked(view);
      document.body.classList.toggle("to-act", toAct);
      const whose = view.on_time_bank ? say("phone.time_bank") : yourTurn;
      setText(turn, toAct ? whose : "");
      clock.show(toMove ? view.clock : undefined);
      root.hidden = !seat;
      if (!seat) return;
      const picture = seatPicture(seat.seat, view);
      const share = view.phase === "runout" ? seat.equity : null;
      root.classList.toggle("out", !isIn(seat));
      root.classList.toggle("many-cards", view.hole_cards > 2);
      straddling.hidden = toAct || !view.straddle || !seat.straddles;
      cards.show(seat, view);
      summary.show(picture);
      summary.action.hidden ||= share !== null;
      equity.show(share);
    },
  };
}
