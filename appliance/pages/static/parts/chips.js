// Amounts of chips, written the same way on every page.

import { LANGUAGE } from "./words.js";

const WHOLE = new Intl.NumberFormat(LANGUAGE);
const DECIMAL_MARK = WHOLE.format(0.5).charAt(1);
/** Card players read K and M in any language, and a seat has no room for "milj." */
const SHORT = new Intl.NumberFormat("en", { notation: "compact", maximumSignificantDigits: 3 });

/**
 * Writes an amount such as 1,240. One with more digits than there is room for is rounded to 12.4M.
 * @param {number} amount
 * @param {number} [digits]
 */
export function chips(amount, digits = Infinity) {
  if (Math.abs(amount) < 10 ** digits) return WHOLE.format(amount);
  return SHORT.format(amount).replace(".", DECIMAL_MARK);
}

/**
 * Writes a win or a loss with its sign, so that colour is not all that tells them apart.
 * @param {number} amount
 * @param {number} [digits]
 */
export function signed(amount, digits) {
  return ["−", "", "+"][Math.sign(amount) + 1] + chips(Math.abs(amount), digits);
}

/**
 * Returns the class that colours a win or a loss.
 * @param {number} amount
 */
export function toneOf(amount) {
  return ["down", "even", "up"][Math.sign(amount) + 1] ?? "";
}
