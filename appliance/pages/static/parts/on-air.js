// The lamp that says whether a screen is live, delayed or cut off, and the one that warns the
// players when a broadcast shows cards that they still hold.

import { html, setText } from "./dom.js";
import { say } from "./words.js";

/** Makes the lamp. The page's "stale" class overrides what it says. */
export function createOnAir() {
  const label = html("span", { class: "on-air-up" }, say("lamp.connecting"));
  const offline = html("span", { class: "on-air-down" }, say("lamp.offline"));
  const root = html("p", { class: "on-air" }, label, offline);
  const exposed = html("p", { class: "exposed", role: "status", hidden: "" }, say("lamp.exposed"));
  return {
    root: html("div", { class: "lamps" }, exposed, root),
    /** @param {import("./socket.js").Frame} frame */
    show({ delay_seconds: delay, broadcast_live }) {
      exposed.hidden = !broadcast_live;
      root.dataset.state = delay ? "delayed" : "live";
      setText(label, delay ? describeDelay(delay) : say("lamp.live"));
    },
  };
}

/** @param {number} seconds */
function describeDelay(seconds) {
  return seconds % 60 === 0
    ? say("lamp.delay_minutes", { count: seconds / 60 })
    : say("lamp.delay_seconds", { count: seconds });
}
