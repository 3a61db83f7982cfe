// The operator's keyboard, and the list of its keys that the page shows.

import { html } from "../parts/dom.js";
import { say } from "../parts/words.js";

/**
 * Calls `press` with each key, in lower case, unless a sheet is open. It says whether it used it.
 * @param {(key: string) => boolean} press
 */
export function listenToKeys(press) {
  addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    // A held Enter would press whichever button has the focus, again and again.
    if (event.repeat && event.key === "Enter") event.preventDefault();
    if (event.repeat || document.querySelector("dialog[open]")) return;
    if (press(event.key.toLowerCase())) event.preventDefault();
  });
}

/** @param {string} key */
export function drawKey(key) {
  return html("kbd", { "aria-hidden": "true" }, key);
}

/** Lists the keys that no button shows. */
export function drawLegend() {
  /** @param {string} what @param {string[]} keys */
  const entry = (what, ...keys) =>
    html("span", {}, ...keys.map((key) => html("kbd", {}, key)), " ", say(`desk.key.${what}`));
  return html(
    "p",
    { class: "legend" },
    entry("raise", "40", "Enter"),
    entry("seat", "3", "S"),
    entry("button", "3", "B"),
    entry("clear", "Esc"),
    entry("pause", "P"),
  );
}
