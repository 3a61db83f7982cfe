// Words on a Pidro TV that may hold a long name. They wrap, and then shrink to the room they have.

import { html, redraw } from "../parts/dom.js";
import { shrinkToFit } from "../parts/shrink.js";

/**
 * Puts words in a box whose greatest height the style sheet sets.
 * @param {HTMLElement} words
 */
export function boxed(words) {
  return html("div", { class: "boxed" }, words);
}

/**
 * Replaces a panel's parts unless they are the same, so that they need not be fitted again.
 * @param {Element} panel
 * @param {(Element | string)[]} parts
 */
export function fillPanel(panel, parts) {
  const markup = parts.map((part) => (part instanceof Element ? part.outerHTML : part));
  redraw(panel, markup, () => parts);
}

/**
 * Fits a stage's words whenever its size changes, and returns a function that fits new ones.
 * @param {Element} stage
 */
export function keepFitted(stage) {
  function fit() {
    /** @type {NodeListOf<HTMLElement>} */
    const words = stage.querySelectorAll(".boxed > *, .seat-name bdi");
    shrinkToFit(...words);
  }
  // Fitting may change a replay's height, which an observer must not do while it is being called.
  new ResizeObserver(() => requestAnimationFrame(fit)).observe(stage);
  return fit;
}
