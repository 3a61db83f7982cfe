// The controls that move through a replay: by button, by slider, by arrow key or by itself.

import { button, html, redraw, setText, stepper, svg } from "../parts/dom.js";
import { say } from "../parts/words.js";

const STEP_MS = 1400;

/** Each is drawn in a square of 24. */
const ICONS = {
  back: "M6 5h2.5v14H6ZM19 5v14L9 12Z",
  play: "M7 4l14 8-14 8Z",
  pause: "M6 5h4v14H6ZM14 5h4v14h-4Z",
  forward: "M15.5 5H18v14h-2.5ZM5 5l10 7-10 7Z",
};

/**
 * Makes the controls, and shows the first step.
 * @param {number} length how many steps there are
 * @param {(step: number) => void} show
 */
export function createPlayback(length, show) {
  const last = length - 1;
  let step = 0;
  let timer = 0;
  const slider = html("input", {
    type: "range",
    min: 0,
    max: last,
    "aria-label": say("replay.step"),
  });
  const count = html("span", { class: "playback-count" });
  const back = stepper("button back", () => go(step - 1));
  const play = button("button primary play", () =>
    timer ? go(step) : go(step < last ? step + 1 : 0, true),
  );
  const forward = stepper("button forward", () => go(step + 1));

  /** @param {number} to @param {boolean} [playing] */
  function go(to, playing = false) {
    step = Math.min(Math.max(to, 0), last);
    clearTimeout(timer);
    timer = playing && step < last ? setTimeout(() => go(step + 1, true), STEP_MS) : 0;
    label(play, timer ? "pause" : "play");
    slider.value = `${step}`;
    setText(count, say("replay.progress", { step: step + 1, count: length }));
    show(step);
  }

  label(back, "back");
  label(forward, "forward");
  slider.addEventListener("input", () => go(slider.valueAsNumber));
  addEventListener("keydown", ({ key, target, altKey, metaKey }) => {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[key];
    if (by && target !== slider && !altKey && !metaKey) go(step + by);
  });
  go(0);
  const controls = [back, play, forward, slider, count];
  return {
    root: html("nav", { class: "playback", "aria-label": say("title.replay") }, ...controls),
    go,
  };
}

/** @param {HTMLElement} control @param {keyof typeof ICONS} name */
function label(control, name) {
  control.setAttribute("aria-label", say(`replay.control.${name}`));
  const icon = svg("path", { d: ICONS[name] });
  redraw(control, name, () => [svg("svg", { viewBox: "0 0 24 24", "aria-hidden": "true" }, icon)]);
}
