// Makes sentences from the catalogue, by the same rules as the engine's Message.

import catalogues from "./catalogues.js";

/** @typedef {{key: string, args?: Record<string, unknown>}} Message */

/** The code of this page's language, which the appliance has chosen. */
export const LANGUAGE = document.documentElement.lang;

const THOUSANDS = catalogues[LANGUAGE]?.["language.thousands"] ?? "";

/** @type {Record<string, Intl.PluralRules>} by language and type, since they are slow to make */
const pluralRules = {};

/**
 * Returns a key's sentence, with its placeholders filled in.
 * @param {string} key
 * @param {Record<string, unknown>} [args] text, numbers, messages, or lists of those
 * @returns {string}
 */
export function say(key, args) {
  return phrase(key, args).join("");
}

/**
 * Returns a sentence in pieces, so that an argument can be an element, such as a name in colour.
 * @param {string} key
 * @param {Record<string, unknown>} [args]
 */
export function phrase(key, args = {}) {
  const pieces = pattern(key, "cardinal", args.count).split(/(\{\w+(?::\w+)?\})/);
  return pieces.map((piece, i) => {
    if (i % 2 === 0) return piece;
    const [name = "", style] = piece.slice(1, -1).split(":");
    const arg = args[name];
    if (arg instanceof Node) return arg;
    if (style === "ordinal") return ordinal(Number(arg));
    const text = spell(arg);
    return style === "lower" ? text.charAt(0).toLowerCase() + text.slice(1) : text;
  });
}

/**
 * Writes a place, such as 2nd.
 * @param {number} number
 */
export function ordinal(number) {
  return pattern("ordinal", "ordinal", number).replace("{number}", spell(number));
}

/**
 * Returns the address of another page, which stays in any language that this page's address asks for.
 * @param {string} path
 */
export function inSameLanguage(path) {
  if (!new URLSearchParams(location.search).has("lang")) return path;
  const url = new URL(path, location.href);
  url.searchParams.set("lang", LANGUAGE);
  return url.href;
}

/**
 * Returns a key's entry in the page's language, or in English if that lacks it.
 * @param {string} key
 * @param {Intl.PluralRuleType} type
 * @param {unknown} count if it is a number, it picks among the entry's forms
 */
function pattern(key, type, count) {
  const code = catalogues[LANGUAGE]?.[key] === undefined ? "en" : LANGUAGE;
  const general = catalogues[code]?.[key] ?? key;
  if (typeof count !== "number" || count < 0) return general;
  pluralRules[code + type] ??= new Intl.PluralRules(code, { type });
  return catalogues[code]?.[`${key}.${pluralRules[code + type]?.select(count)}`] ?? general;
}

/**
 * @param {any} arg
 * @returns {string}
 */
function spell(arg) {
  if (Number.isInteger(arg)) return `${arg}`.replace(/\B(?=(\d{3})+$)/g, THOUSANDS);
  if (!Array.isArray(arg)) return arg?.key ? say(arg.key, arg.args) : String(arg ?? "");
  const words = arg.map(spell);
  const second = words.pop() ?? "";
  return words.length > 0 ? say("list", { first: words.join(", "), second }) : second;
}
