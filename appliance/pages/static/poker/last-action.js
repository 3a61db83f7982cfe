// What a seat last did: a word, and the chips that go with it.

import { chips } from "../parts/chips.js";
import { html, setText } from "../parts/dom.js";
import { say } from "../parts/words.js";

/**
 * Makes a label that stays hidden until the seat has done something.
 * @param {number} digits how many it has room for
 */
export function createLastAction(digits) {
  const word = html("span", { class: "action-word" });
  const amount = html("b", { class: "action-amount" });
  const root = html("p", { class: "last-action", hidden: "" }, word, " ", amount);
  return {
    root,
    /** @param {import("./betting.js").Action} [action] */
    show(action) {
      const figure = action?.amount ? chips(action.amount, digits) : "";
      root.hidden = !action?.kind && !figure;
      root.classList.toggle("no-amount", figure === "");
      root.dataset.kind = action?.kind ?? "";
      root.style.setProperty("--length", `${Math.max(figure.length, 1)}`);
      setText(word, action?.kind ? say(`last_action.${action.kind}`) : "");
      setText(amount, figure);
    },
  };
}
