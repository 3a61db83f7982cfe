// What a tournament adds to a player's phone at one of its tables.

import { tableID } from "../../parts/api.js";
import { html, link, redraw, setText } from "../../parts/dom.js";
import { startOver } from "../../parts/player.js";
import { toast } from "../../parts/toast.js";
import { say } from "../../parts/words.js";
import { createUsher, followBeside } from "../../tournament/beside.js";
import { describeFinish, describePrize, drawPurchases } from "../../tournament/standing.js";
import { describeStatus, isUnderWay, nameCurrentLevel, pageOf } from "../../tournament/view.js";
import { seatAt } from "../betting.js";

/** @import { View } from "../../tournament/view.js" */

/** How long the last hand stays on show before the phone turns to the result. */
const LINGER_MS = 3000;

/** @param {import("../../parts/phone.js").Phone} phone */
export function createTournament({ player }) {
  const line = html("p", { class: "tournament-line clipped", hidden: "" });
  const offers = html("div", { class: "buttons tournament-offers" });
  const unseated = html("section", { class: "panel tournament-place column", hidden: "" });
  const usher = createUsher();
  const beside = followBeside({
    credentials: { token: player.token, onRefused: () => startOver(player) },
    onTime(time, view) {
      const facts = [nameCurrentLevel(view), time, describeStatus(view)];
      setText(line, facts.slice(isUnderWay(view) ? 0 : 2).join(" · "));
    },
    onView,
  });
  let leaving = 0;

  /** @param {string} event @param {object} [payload] */
  async function act(event, payload) {
    const reply = await beside.link()?.send(event, payload);
    if (reply?.reason) toast(reply.reason);
  }

  /** @param {View} view */
  function onView(view) {
    const { you, play, settings, entries, status, cancelled } = view;
    const seated = !!you && you.place === null;
    redraw(offers, [you, view.on_break, settings], () =>
      // During play there is no room for these, and the tournament's page has them.
      seated && view.on_break ? drawPurchases(view, act) : [],
    );
    redraw(unseated, [you, entries, status, cancelled, settings], () => [
      html("h2", {}, describe(view)),
      you?.prize ? html("p", {}, describePrize(view, you)) : "",
      ...(seated ? [] : drawPurchases(view, act)),
      link("button to-tournament", pageOf("tournament", view.id), say("entrant.see_tournament")),
    ]);
    if (play !== "phones") return;
    usher(you?.table);
    clearTimeout(leaving);
    if (you?.table || view.tables.some(({ id }) => id === tableID())) return;
    leaving = setTimeout(() => location.replace(pageOf("tournament", view.id)), LINGER_MS);
  }

  return {
    line,
    offers,
    unseated,
    /** @param {import("../frames.js").BettingView} view */
    show(view) {
      // A table that has been handed back names no tournament, and its players still need leading on.
      if (view.tournament) beside.turnTo(view.tournament.id);
      line.hidden = offers.hidden = !view.tournament;
      unseated.hidden = !view.tournament || !!seatAt(view);
    },
  };
}

/** @param {View} view */
function describe(view) {
  if (view.cancelled) return say("clock.cancelled");
  if (!view.you) return say("entrant.watching");
  return view.you.place === null ? say("entrant.finding_seat") : describeFinish(view, view.you);
}
