// A hand's share of the pot: a large number over a bar.

import { html, setText } from "../parts/dom.js";
import { percentage } from "../parts/formats.js";
import { createSplit } from "./split.js";

/** Makes a meter that stays hidden until it has a figure. */
export function createEquity() {
  const whole = html("span", { class: "equity-whole" });
  const rest = html("span", { class: "equity-rest" });
  const split = createSplit();
  const root = html(
    "div",
    { class: "equity", hidden: "" },
    html("p", { class: "equity-figure" }, whole, rest),
    html("div", { class: "equity-bar" }),
    split.root,
  );
  return {
    root,
    /**
     * @param {number | null} share from 0 to 1, or null for none
     * @param {import("./split.js").Share[]} parts
     */
    show(share, parts = []) {
      const [large, small] = share === null ? ["", ""] : percent(share);
      setText(whole, large);
      setText(rest, small);
      split.show(parts);
      root.classList.toggle("with-split", parts.length > 0);
      root.hidden = share === null;
      root.classList.toggle("drawing-dead", share === 0);
      root.style.setProperty("--share", `${share ?? 0}`);
    },
  };
}

/**
 * Splits a percentage into its large and small print. Only a certainty reads as 0 or 100.
 * @param {number} share
 * @returns {[string, string]}
 */
export function percent(share) {
  const tenths = Math.min(Math.max(Math.round(share * 1000), 1), 999);
  const text = share === 0 || share === 1 ? percentage(share) : percentage(tenths / 1000, 1);
  const [, large = "", small = ""] = /^(\D*\d+)(.*)/.exec(text) ?? [];
  return [large, small.replace(/\s/, "")]; // the meter has no room for the space in "100 %"
}
