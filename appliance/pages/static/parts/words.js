// Makes sentences from the catalogue, by the same rules as the engine's Message.

import catalogues from "./catalogues.js";

/** @typedef {{key: string, args?: Record<string, unknown>}} Message */

const catalogue = { ...catalogues.en, ...catalogues[document.documentElement.lang] };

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
  const pattern = (args.count === 1 && catalogue[`${key}.one`]) || catalogue[key] || key;
  return pattern.split(/(\{\w+(?::lower)?\})/).map((piece, i) => {
    if (i % 2 === 0) return piece;
    const [name = "", lower] = piece.slice(1, -1).split(":");
    const arg = args[name];
    if (arg instanceof Node) return arg;
    const text = spell(arg);
    return lower ? text.charAt(0).toLowerCase() + text.slice(1) : text;
  });
}

/**
 * @param {any} arg
 * @returns {string}
 */
function spell(arg) {
  if (!Array.isArray(arg)) return arg?.key ? say(arg.key, arg.args) : String(arg ?? "");
  const words = arg.map(spell);
  const second = words.pop() ?? "";
  return words.length > 0 ? say("list", { first: words.join(", "), second }) : second;
}
