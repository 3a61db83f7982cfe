// The overlay's panels that show no card: the title, the status, the blinds and the chip counts.

import { chips } from "../parts/chips.js";
import { html, redraw, setFitted, setText } from "../parts/dom.js";
import { say } from "../parts/words.js";
import { seatAt } from "../poker/betting.js";
import { levelAndStakesOf } from "../poker/tournament.js";
import { createPortrait } from "./portrait.js";

/** @import { Panel, Scene } from "./overlay.js" */

/** The phases in which no chips are in the pot. */
const BETWEEN_HANDS = ["waiting", "dealing", "result"];

/** @returns {Panel} */
export function createTitle() {
  const logo = html("span", { class: "logo" });
  const title = html("bdi");
  const root = html("header", { class: "graphic masthead" }, logo, title);
  return {
    root,
    show({ branding: { logo: src, title: text }, plain }) {
      root.hidden = plain || !(src || text);
      redraw(logo, src, () => (src ? [html("img", { src, alt: "" })] : []));
      setFitted(title, text);
    },
  };
}

/** @returns {Panel} */
export function createStatus() {
  const root = html("p", { class: "table-status", role: "status" });
  return {
    root,
    show({ view }) {
      setText(root, "pot" in view ? statusOf(view) : "");
      root.hidden = root.textContent === "";
    },
  };
}

/** @param {import("../poker/frames.js").BettingView} view */
function statusOf(view) {
  if (view.paused) return say("tv.paused");
  const thinker = view.on_time_bank && seatAt(view, view.to_act);
  if (thinker) return say("overlay.time_bank", { name: thinker.name });
  return view.cashing_out ? say("tv.cashing_out") : "";
}

/** @returns {Panel} */
export function createBlinds() {
  const root = html("dl", { class: "graphic blinds" });
  return {
    root,
    show({ view, picture, plain }) {
      const facts = !plain && view.seats.length > 0 ? levelAndStakesOf(view) : [];
      root.hidden = facts.length === 0;
      // The button is named here too, since its strip goes when it folds.
      const button = picture.seats.find((seat) => seat.position === "button" && !seat.open);
      if (button) facts.unshift([say("overlay.button"), button.name]);
      redraw(root, facts, () =>
        facts.map(([term, value]) =>
          html("div", {}, html("dt", {}, term), html("dd", { class: "clipped" }, value)),
        ),
      );
    },
  };
}

/** @returns {Panel} */
export function createChipCounts() {
  const list = html("ol");
  const heading = html("h2", {}, say("overlay.chip_counts"));
  const root = html("section", { class: "graphic chip-counts" }, heading, list);
  return {
    root,
    show({ view, photos, plain }) {
      const due = !plain && "pot" in view && BETWEEN_HANDS.includes(view.phase);
      root.hidden = !due || view.seats.length === 0;
      if (!due) return;
      const counts = view.seats
        .map(({ name, stack }) => ({ name, stack, blinds: Math.floor(stack / view.big_blind) }))
        .sort((a, b) => b.stack - a.stack);
      const most = counts[0]?.stack || 1;
      list.style.setProperty("--count", `${counts.length || 1}`);
      redraw(list, [counts, [...photos]], () => counts.map((c) => drawCount(c, most, photos)));
    },
  };
}

/**
 * @param {{name: string, stack: number, blinds: number}} count
 * @param {number} most the largest stack
 * @param {Scene["photos"]} photos
 */
function drawCount({ name, stack, blinds }, most, photos) {
  const portrait = createPortrait();
  portrait.show(name, photos);
  const row = html(
    "li",
    {},
    portrait.root,
    html("bdi", { class: "clipped" }, name),
    html("b", {}, chips(stack, 7)),
    html("small", {}, say("overlay.big_blinds", { blinds: chips(blinds, 4) })),
  );
  row.style.setProperty("--share", `${(100 * stack) / most}%`);
  return row;
}
