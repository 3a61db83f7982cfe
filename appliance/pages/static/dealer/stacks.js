// How the operator of a table with real chips keeps the stacks and the button as they really are.

import { chips } from "../parts/chips.js";
import { button, html, redraw } from "../parts/dom.js";
import { choice } from "../parts/form.js";
import { say } from "../parts/words.js";
import { namesOf } from "../poker/frames.js";
import { chipsField, openForm } from "./chips.js";
import { notice, sitter } from "./host.js";

/** @import { BettingView, Seat } from "../poker/frames.js" */
/** @import { Send } from "./link.js" */

/** @param {Seat} seat @param {Send} send */
export function giveButton(seat, send) {
  return send(say("poker.physical.button", seat), "set_button", sitter(seat));
}

/**
 * Asks for the chips that each of some seats has behind. A figure that is left alone is confirmed
 * as the table has it by then, since blinds may be posted while the sheet is open.
 * @param {Seat[]} seats
 * @param {() => BettingView} latest
 * @param {Send} send
 */
export function countStacks(seats, latest, send) {
  const fields = seats.map((seat) => {
    const input = { name: `stack${seat.seat}`, min: 0, autofocus: "" };
    return chipsField(say("dealer.named_seat", seat), seat.stack, input);
  });
  const grid = html("div", { class: "stack-fields" }, ...fields);
  const hint = html("p", {}, say("desk.stacks.hint"));
  const title = say("desk.stacks.title", { count: seats.length });
  const causes = ["count", "buy_in"].map((value) => ({ value, label: say(`desk.cause.${value}`) }));
  const onlyCounted = latest().tournament || seats.some((seat) => seat.check_stack);
  const cause = onlyCounted ? [] : [choice(say("desk.cause"), "cause", causes, "count")];
  openForm(title, say("desk.stacks.confirm"), [hint, grid, ...cause], async (values) => {
    const counted = seats.map((seat) => {
      const figure = Number(values[`stack${seat.seat}`]);
      const known = latest().seats.find((s) => s.player_id === seat.player_id) ?? seat;
      return { ...seat, stack: figure === seat.stack ? known.stack : figure };
    });
    const list = counted.map((s) => say("desk.stacks.one_of", { ...s, amount: chips(s.stack) }));
    const done = say("desk.stacks.done", { list });
    let reply = { ok: true, reason: "", response: {} };
    for (const seat of counted) {
      const order = { ...sitter(seat), stack: seat.stack, buy_in: values.cause === "buy_in" };
      if (reply.ok) reply = await send(done, "set_stack", order);
    }
    return reply;
  });
}

/**
 * Makes the notice of the stacks that a hand which was not entered to its end has left in doubt.
 * @param {() => BettingView} latest
 * @param {Send} send
 */
export function createStackCheck(latest, send) {
  const root = html("div", { class: "notices", role: "alert" });
  const unchecked = () => latest().seats.filter((seat) => seat.check_stack);
  const count = () => countStacks(unchecked(), latest, send);
  const check = button("button check-stacks", count, say("desk.check"));
  return {
    root,
    show() {
      const names = namesOf(unchecked());
      const text = say("desk.unchecked", { names, count: names.length });
      redraw(root, names, () => (names.length > 0 ? [notice(text, check)] : []));
    },
  };
}
