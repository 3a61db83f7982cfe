// The turn timer: a bar that drains, and the seconds that are left.

import { html, setText } from "./dom.js";
import { say } from "./words.js";

const TICK_MS = 250;
const URGENT_MS = 10_000;

/**
 * Makes a timer, which keeps its place on the page while there is nothing to count.
 * @param {() => number} now the appliance's time
 */
export function createClock(now) {
  const seconds = html("span", { class: "clock-seconds" });
  const bar = html("span", { class: "clock-bar" });
  const root = html("div", {
    class: "clock",
    role: "timer",
    "aria-label": say("clock.seconds_left"),
  });
  root.append(bar, seconds);
  let timer = 0;

  /** @param {import("./socket.js").Frame["clock"]} clock */
  function show(clock) {
    clearTimeout(timer);
    root.dataset.state = "idle";
    if (!clock) return;
    const left = Math.min(Math.max(clock.ends_at - now(), 0), clock.total_ms);
    root.dataset.state = left < Math.min(URGENT_MS, clock.total_ms / 2) ? "urgent" : "running";
    root.style.setProperty("--left", `${left / clock.total_ms}`);
    setText(seconds, `${Math.ceil(left / 1000)}`);
    if (left > 0) timer = setTimeout(show, TICK_MS, clock);
  }

  show(undefined);
  return { root, show };
}
