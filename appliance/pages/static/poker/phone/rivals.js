// The other players, as small tiles on a phone, clockwise from the viewer's left.

import { html, setText } from "../../parts/dom.js";
import { createList } from "../../parts/list.js";
import { say } from "../../parts/words.js";
import { seatPicture } from "../betting.js";
import { createHoleCards } from "../hole-cards.js";
import { createSummary } from "../summary.js";

/** @import { BettingView, Seat } from "../frames.js" */

export function createRivals() {
  const root = html("ol", { class: "rivals", "aria-label": say("phone.rivals") });
  const list = createList(root, createRival);
  return {
    root,
    /** @param {BettingView} view */
    show(view) {
      const own = view.you?.seat ?? 0;
      const seats = [
        ...view.seats.filter(({ seat }) => seat > own),
        ...view.seats.filter(({ seat }) => seat < own),
      ];
      root.classList.toggle("few", seats.length <= 4);
      root.classList.toggle("many-cards", view.hole_cards > 2);
      list.show(seats, view);
    },
  };
}

function createRival() {
  const name = html("bdi", { class: "clipped" });
  const summary = createSummary(5);
  const tag = html("span", { class: "tag" });
  const cards = createHoleCards();
  const root = html(
    "li",
    { class: "rival" },
    html("p", { class: "rival-name" }, name, summary.disc),
    html("p", { class: "rival-stack" }, summary.stack, tag),
    summary.action,
    cards.root,
  );
  return {
    root,
    /** @param {Seat} seat @param {BettingView} view */
    show(seat, view) {
      const picture = seatPicture(seat.seat, view);
      const shown = seat.hand.length > 0;
      root.dataset.standing = picture.standing;
      root.ariaCurrent = `${seat.seat === view.to_act}`;
      root.classList.toggle("shown", shown);
      summary.show(picture);
      setText(name, seat.name);
      setText(tag, seat.is_bot && !shown ? say("tv.bot") : "");
      cards.show(shown ? picture : undefined);
    },
  };
}
