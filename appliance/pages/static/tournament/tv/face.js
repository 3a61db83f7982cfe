// The middle of the clock: the level, its time and its blinds, on the felt.

import { html, setFitted, setText } from "../../parts/dom.js";
import { say } from "../../parts/words.js";
import { duration } from "../countdown.js";
import {
  describeAnte,
  describeBlinds,
  describeHold,
  describeStakes,
  nameCurrentLevel,
} from "../view.js";

/** @import { View } from "../view.js" */

export function createFace() {
  const level = html("h2", { class: "level" });
  const state = html("p", { class: "state", role: "status" });
  const time = html("p", { class: "time", role: "timer" });
  const label = html("p", { class: "label" });
  const blinds = html("p", { class: "blinds" });
  const ante = html("p", { class: "ante" });
  const next = html("p", { class: "next" });
  const heading = html("header", {}, level, state);
  const bar = html("div", { class: "bar" });
  const root = html("section", { class: "face" }, heading, time, bar, label, blinds, ante, next);
  return {
    root,
    /** @param {View} view @param {number} seconds */
    show(view, seconds) {
      const whole = view.settings.levels[view.level - 1]?.seconds ?? 1;
      root.classList.toggle("on-break", view.on_break);
      root.classList.toggle("held", describeHold(view) !== "");
      root.classList.toggle("last-minute", view.ticking && seconds > 0 && seconds <= 60);
      bar.style.setProperty("--left", `${Math.min(seconds / whole, 1)}`);
      setText(level, nameCurrentLevel(view));
      setText(state, describeHold(view) || describeStage(view));
      setFitted(time, duration(seconds));
      setText(label, say(view.on_break ? "clock.after_break" : "stakes.blinds"));
      setFitted(blinds, describeBlinds(view.blinds));
      setText(ante, describeAnte(view.blinds));
      setFitted(next, describeNext(view));
    },
  };
}

/** @param {View} view */
function describeStage({ hand_for_hand, bubble, final_table, entries, settings }) {
  if (hand_for_hand) return say("clock.hand_for_hand");
  if (bubble) return say("clock.bubble");
  return final_table && entries > settings.seats ? say("clock.final_table") : "";
}

/** @param {View} view */
function describeNext({ on_break, next_blinds, break_after_ms }) {
  if (on_break) return "";
  if (!next_blinds) return say("clock.last_level");
  const stakes = describeStakes(next_blinds, 6);
  return say(break_after_ms === 0 ? "clock.next_after_break" : "clock.next", { stakes });
}
