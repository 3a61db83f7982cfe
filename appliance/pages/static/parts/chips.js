// Amounts of chips, written the same way on every page.

const SHORT = new Intl.NumberFormat("en", { notation: "compact", maximumSignificantDigits: 3 });

/**
 * Writes an amount such as 1,240. One with more digits than there is room for is rounded to 12.4M.
 * @param {number} amount
 * @param {number} [digits]
 */
export function chips(amount, digits = Infinity) {
  return Math.abs(amount) < 10 ** digits ? amount.toLocaleString("en") : SHORT.format(amount);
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
