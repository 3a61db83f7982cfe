// A poker table as the TV and a replay draw it: the felt, what lies on it, and the seats.

import { html, redraw } from "../parts/dom.js";
import { createFelt } from "../parts/felt.js";
import { phrase, say } from "../parts/words.js";
import { createMiddle } from "./middle.js";
import { createPokerSeat } from "./seat.js";

/**
 * @param {Omit<Parameters<typeof createFelt>[0], "middle">} surround
 * @param {() => number} now the appliance's time
 */
export function createStage(surround, now = Date.now) {
  const warnings = html("div", { class: "warnings", role: "status" });
  const noSeats = html(
    "div",
    { class: "unseated", hidden: "" },
    html("h2", {}, say("tv.no_seats")),
    html("p", {}, say("tv.no_seats.readers")),
    html("p", {}, ...phrase("tv.no_seats.admin", { address: html("code", {}, "/admin") })),
  );
  const middle = createMiddle();
  const felt = createFelt({ ...surround, middle: [warnings, noSeats, ...middle.parts] });
  /** @type {ReturnType<typeof createPokerSeat>[]} */
  let seats = [];
  return {
    ...felt,
    /** @param {import("./picture.js").Picture} picture */
    show(picture) {
      if (seats.length !== picture.seats.length) {
        seats = picture.seats.map(() => createPokerSeat(now));
        felt.arrange(seats.map((seat) => seat.root));
      }
      for (const [i, seat] of picture.seats.entries()) seats[i]?.show(seat, picture);
      middle.show(picture);
      noSeats.hidden = seats.length > 0 || picture.board.length > 0;
      redraw(warnings, picture.warnings, () =>
        picture.warnings.map((text) => html("p", { class: "flag" }, text)),
      );
      const priced = picture.seats.some((seat) => seat.equity !== null);
      felt.root.classList.toggle("with-figures", priced || !!picture.chips);
      felt.root.classList.toggle("with-chips", !!picture.chips);
      felt.root.classList.toggle("real-cards", !!picture.awaits);
      felt.root.dataset.certainty = picture.certainty;
    },
  };
}
