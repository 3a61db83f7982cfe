// Choosing a number of chips with one thumb: shortcuts, a slider, steps and a field to type in.

import { chips } from "../../parts/chips.js";
import { button, html, setText, stepper } from "../../parts/dom.js";
import { say } from "../../parts/words.js";

const NOTCHES = 100;

/**
 * @typedef {object} Range
 * @property {number} min
 * @property {number} max
 * @property {number} step
 * @property {Shortcut[]} shortcuts those outside the range are disabled
 * @typedef {{name: string, amount: number}} Shortcut
 */

/**
 * Makes the controls.
 * @param {string} label
 * @param {() => void} changed called whenever the player changes the amount
 */
export function createAmount(label, changed = () => {}) {
  /** @type {Range} */
  let range = { min: 0, max: 0, step: 1, shortcuts: [] };
  const shortcuts = html("div", { class: "buttons shortcuts" });
  const slider = html("input", { type: "range", max: NOTCHES, "aria-label": label });
  const typed = html("input", { type: "number", inputmode: "numeric", required: "" });
  const fault = html("p", { class: "out-of-range", role: "alert" });
  const less = stepper("button step", () => choose(Number(typed.value) - range.step), "−");
  const more = stepper("button step", () => choose(Number(typed.value) + range.step), "+");
  typed.setAttribute("aria-label", say("amount.in_figures", { label }));
  less.setAttribute("aria-label", say("amount.less"));
  more.setAttribute("aria-label", say("amount.more"));

  /** Returns the amount, or undefined if what was typed is not a whole one within the range. */
  function value() {
    return typed.validity.valid ? typed.valueAsNumber : undefined;
  }

  /** @param {number} amount */
  function write(amount) {
    typed.value = `${Math.min(Math.max(Math.round(amount), range.min), range.max)}`;
  }

  /** @param {number} amount */
  function choose(amount) {
    write(amount);
    slider.valueAsNumber = notchOf(typed.valueAsNumber, range);
    refresh();
  }

  function refresh() {
    slider.style.setProperty("--filled", `${slider.valueAsNumber / NOTCHES}`);
    slider.setAttribute("aria-valuetext", chips(Number(typed.value)));
    range.shortcuts.forEach(({ amount }, i) => {
      shortcuts.children[i]?.setAttribute("aria-pressed", `${amount === value()}`);
    });
    setText(fault, typed.validity.valid || typed.value === "" ? "" : faultOf(typed, range));
    changed();
  }

  /** @param {Shortcut} shortcut */
  function drawShortcut({ name, amount }) {
    const made = button("button", () => choose(amount), name);
    made.disabled = amount < range.min || amount > range.max;
    return made;
  }

  slider.addEventListener("input", () => {
    write(amountAt(slider.valueAsNumber, range));
    refresh();
  });
  typed.addEventListener("input", () => {
    slider.valueAsNumber = notchOf(Number(typed.value), range);
    refresh();
  });
  const row = html("div", { class: "amount-row" }, less, slider, more, typed);
  return {
    root: html("fieldset", { class: "amount column", "aria-label": label }, shortcuts, row, fault),
    value,
    /**
     * @param {Range} offered
     * @param {number} start
     */
    offer(offered, start) {
      range = offered;
      typed.min = `${range.min}`;
      typed.max = `${range.max}`;
      typed.style.setProperty("--length", `${typed.max.length}`);
      shortcuts.replaceChildren(...range.shortcuts.map(drawShortcut));
      choose(start);
    },
  };
}

/**
 * Says why what was typed is refused.
 * @param {HTMLInputElement} typed
 * @param {Range} range
 */
function faultOf({ validity }, { min, max }) {
  if (validity.rangeUnderflow) return say("amount.least", { amount: chips(min) });
  return say(validity.rangeOverflow ? "amount.most" : "amount.whole", { amount: chips(max) });
}

/**
 * Each notch multiplies the amount, so small bets get as much of the slider as large ones.
 * @param {number} notch
 * @param {Range} range
 */
function amountAt(notch, { min, max, step }) {
  if (notch === 0) return min;
  if (notch === NOTCHES) return max;
  return Math.round((min * (max / min) ** (notch / NOTCHES)) / step) * step;
}

/**
 * @param {number} amount
 * @param {Range} range
 */
function notchOf(amount, { min, max }) {
  if (amount >= max) return NOTCHES;
  return amount <= min ? 0 : (NOTCHES * Math.log(amount / min)) / Math.log(max / min);
}
