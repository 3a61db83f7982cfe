// One seat on the TV: its cards, equity and outs, and its chips and clock if the table has them.

import { createClock } from "../parts/clock.js";
import { html, setText } from "../parts/dom.js";
import { createSeat } from "../parts/seat.js";
import { say } from "../parts/words.js";
import { createByBoard } from "./by-board.js";
import { createEquity } from "./equity.js";
import { createHoleCards } from "./hole-cards.js";
import { createLastAction } from "./last-action.js";
import { createOuts } from "./outs.js";

/** @param {() => number} now the appliance's time */
export function createPokerSeat(now) {
  const cards = createHoleCards();
  const equity = createEquity();
  const actions = { figure: createLastAction(7), tray: createLastAction(7) };
  const clock = createClock(now);
  const outs = createOuts();
  const handName = html("p", { class: "hand-name clipped" });
  const byBoard = createByBoard();
  const low = html("span", { class: "low-name seat-low" });
  const tag = html("span", { class: "tag seat-tag" });
  // The tray shows the first of these that is not hidden.
  const shown = [clock.root, actions.tray.root, byBoard.root, outs.root, handName];
  const tray = html("div", { class: "tray" }, ...shown);
  const plate = createSeat({ cards: cards.root, figure: [equity.root, actions.figure.root], tray });
  plate.root.append(tag);
  plate.root.querySelector(".seat-plate")?.append(low);
  return {
    root: plate.root,
    /** @param {import("./picture.js").SeatPicture} seat */
    show(seat) {
      const { chips, position = "" } = seat;
      plate.root.dataset.seat = `${seat.seat}`;
      plate.root.dataset.position = position;
      plate.root.classList.toggle("open", seat.open === true);
      plate.show({ ...seat, mark: position ? say(`disc.${position}`) : `${seat.seat}` });
      cards.show(seat);
      equity.show(seat.equity, seat.split);
      byBoard.show(seat.byBoard ?? []);
      setText(low, seat.lowName ?? "");
      plate.root.classList.toggle("with-low", !!seat.lowName);
      outs.show(seat.outs);
      for (const [place, action] of Object.entries(actions)) {
        action.show(chips?.actionPlace === place ? chips.action : undefined);
      }
      clock.show(chips?.clock);
      clock.root.hidden = !chips?.clock;
      setText(tag, chips?.tag ?? "");
      setText(handName, chips?.handName ?? "");
      handName.hidden = !chips?.handName;
    },
  };
}
