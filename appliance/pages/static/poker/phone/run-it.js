// The question that an all-in puts to each player in it: is the board to be run once or twice?

import { createClock } from "../../parts/clock.js";
import { button, html, setText } from "../../parts/dom.js";
import { say } from "../../parts/words.js";
import { SETTLE_MS } from "./moves.js";

/** @import { BettingView } from "../frames.js" */

/**
 * Says whether the table waits for a seat's answer.
 * @param {BettingView} view
 * @param {number | null} [seat] by default the viewer's own
 */
export function isAsked(view, seat = view.you?.seat) {
  return !!seat && !!view.run_it_asked?.includes(seat);
}

/**
 * @param {(times: number, seat: number) => unknown} answer
 * @param {() => number} now the appliance's time
 */
export function createRunIt(answer, now) {
  const clock = createClock(now);
  const question = html("p", { role: "status" });
  const answers = ["once", "twice"].map((name, i) =>
    button(`button ${name}`, () => asked && answer(i + 1, asked), say(`run_it.${name}`)),
  );
  const root = html(
    "div",
    { class: "run-it", hidden: "" },
    html("div", { class: "run-it-question" }, question, clock.root),
    html("div", { class: "buttons" }, ...answers),
  );
  /** @type {number | undefined} */
  let asked;
  let timer = 0;

  /** @param {boolean} disabled */
  function disable(disabled) {
    for (const made of answers) made.disabled = disabled;
  }

  return {
    root,
    /** @param {BettingView} view @param {number | undefined} seat whose answer to take, if any */
    show(view, seat) {
      root.hidden = !seat;
      setText(question, seat ? say("run_it.question") : "");
      clock.show(seat ? view.clock : undefined);
      if (seat === asked) return;
      asked = seat;
      disable(true);
      clearTimeout(timer);
      timer = setTimeout(disable, SETTLE_MS, false);
    },
  };
}
