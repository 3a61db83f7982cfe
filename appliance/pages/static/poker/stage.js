// A poker table as the TV and a replay draw it: the felt, what lies on it, and the seats.

import { html, redraw, setText } from "../parts/dom.js";
import { createFelt } from "../parts/felt.js";
import { phrase, say } from "../parts/words.js";
import { createGameSign } from "./game.js";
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
  const [game, next] = [createGameSign("this-game"), createGameSign("next-game")];
  const print = html("p", { class: "felt-print", "aria-hidden": "true" });
  const felt = createFelt({
    ...surround,
    middle: [warnings, noSeats, ...middle.parts, print],
    panels: [html("div", { class: "games" }, game.root, next.root), ...(surround.panels ?? [])],
  });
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
      for (const [i, seat] of picture.seats.entries()) seats[i]?.show(seat);
      middle.show(picture);
      const bare = picture.boards.every(({ cards }) => cards.length === 0);
      noSeats.hidden = seats.length > 0 || !bare;
      game.show(picture.game);
      next.show(picture.next);
      const { variant, limit, game_name, hole_cards } = picture.game;
      const usual = variant === "holdem" && limit === "no_limit";
      setText(print, bare && !usual && noSeats.hidden ? game_name : "");
      felt.root.dataset.hole = `${hole_cards}`;
      felt.root.classList.toggle("many-cards", hole_cards > 2);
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
