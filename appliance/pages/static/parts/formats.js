// Percentages and dates, as the page's language writes them.

import { say } from "./words.js";

const LOCALE = say("language.locale");

/**
 * Writes a share from 0 to 1, such as 46.2% or 46,2 %.
 * @param {number} share
 */
export function percentage(share, decimals = 0) {
  const digits = { minimumFractionDigits: decimals, maximumFractionDigits: decimals };
  return share.toLocaleString(LOCALE, { style: "percent", ...digits });
}

/**
 * Writes a day, a time of day or both.
 * @param {string | number} time
 * @param {Intl.DateTimeFormatOptions} style
 */
export function dated(time, style) {
  return new Date(time).toLocaleString(LOCALE, style);
}
