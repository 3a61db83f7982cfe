// The band under the clock. It calls the moves, and otherwise has the news and what is on offer.

import { html, redraw, setText } from "../../parts/dom.js";
import { say } from "../../parts/words.js";
import { byName, describeOffers } from "../view.js";
import { createSeatWall, seatsOf } from "./seats.js";

/** @import { View } from "../view.js" */

/** How long the draw stays up if the clock was started with it. */
const DRAW_SECONDS = 180;

/** @param {Element} invitation the QR code for late entries */
export function createBand(invitation) {
  const title = html("h2");
  const wall = createSeatWall("calls", 1.9, 5.2);
  const calls = html("div", { class: "calling", role: "status" }, title, wall.root);
  const news = html("ol", { class: "news" });
  const offers = html("ul", { class: "offers" });
  const door = html("div", {}, invitation);
  const quiet = html("div", { class: "quiet" }, news, offers, door);
  return {
    root: html("section", { class: "band" }, calls, quiet),
    /** @param {View} view @param {number} seconds */
    show(view, seconds) {
      const used = (view.settings.levels[0]?.seconds ?? 0) - seconds;
      const fresh = view.level === 1 && used < DRAW_SECONDS && view.players_left === view.entries;
      const moves = view.moves.map((m) => ({ name: m.name, table: m.to_table, seat: m.to_seat }));
      const drawn = fresh && view.play === "physical" ? seatsOf(view) : [];
      const seats = moves.length > 0 ? byName(moves) : drawn;
      calls.hidden = seats.length === 0;
      quiet.hidden = !calls.hidden;
      door.hidden = !view.entry_open;
      setText(title, describeCall(view));
      wall.show(seats);
      const lines = view.log.slice(-3).reverse();
      redraw(news, lines, () => lines.map(({ text }) => html("li", { class: "clipped" }, text)));
      const open = describeOffers(view);
      redraw(offers, open, () =>
        open.map(({ name, until }) => html("li", {}, html("b", {}, name), " ", until)),
      );
    },
  };
}

/** @param {View} view */
function describeCall({ moves }) {
  if (moves.length === 0) return say("clock.seat_draw");
  return say(moves.some(({ why }) => why === "final") ? "clock.final_table" : "clock.please_move");
}
