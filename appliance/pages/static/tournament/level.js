// The clock as a phone shows it.

import { html, setText } from "../parts/dom.js";
import { say } from "../parts/words.js";
import { createCountdown, duration } from "./countdown.js";
import { describeHold, describeStakes, isUnderWay, nameCurrentLevel } from "./view.js";

export function createLevel() {
  const name = html("h2", { class: "rubric" });
  const time = html("p", { class: "time", role: "timer" });
  const stakes = html("p", { class: "blinds" });
  const next = html("p", { class: "hint" });
  const root = html("section", { class: "panel level" }, name, time, stakes, next);
  const count = createCountdown((seconds) => setText(time, duration(seconds)));
  return {
    root,
    /** @param {import("./view.js").View} view */
    show(view) {
      const state = describeHold(view) || (view.hand_for_hand && say("clock.hand_for_hand"));
      const coming = view.next_blinds && describeStakes(view.next_blinds);
      const key = view.break_after_ms === 0 ? "clock.next_after_break" : "clock.next";
      root.hidden = !isUnderWay(view);
      root.classList.toggle("held", describeHold(view) !== "");
      setText(name, [nameCurrentLevel(view), state].filter(Boolean).join(" · "));
      setText(stakes, view.on_break ? "" : describeStakes(view.blinds));
      setText(next, coming ? say(view.on_break ? "clock.next" : key, { stakes: coming }) : "");
      count(view);
    },
  };
}
