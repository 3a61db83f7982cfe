// The host's buttons for the tournament as a whole: starting it, and its clock.

import { button, html, link, redraw } from "../../parts/dom.js";
import { field } from "../../parts/form.js";
import { closingButton, confirmed, openSheet } from "../../parts/sheet.js";
import { toast } from "../../parts/toast.js";
import { say } from "../../parts/words.js";
import { duration } from "../countdown.js";
import { awaitsStart, describeStakes, nameLevel, numbered, pageOf } from "../view.js";
import { openForm } from "./forms.js";

/** @import { Host } from "../host.js" */
/** @import { View } from "../view.js" */

/** @param {Host} host */
export function createSteps(host) {
  const root = html("section", { class: "steps column" });
  let arrived = 0;

  function secondsLeft() {
    const { remaining_ms, ticking } = host.view();
    return Math.max(
      0,
      Math.ceil((remaining_ms - (ticking ? performance.now() - arrived : 0)) / 1000),
    );
  }

  /** @param {View} view */
  function draw(view) {
    if (view.status === "registering") return drawStart(host, view);
    if (view.status === "finished") return drawEnd(view);
    const [event, verb] = view.status === "running" ? ["pause", "pause"] : ["resume", "resume"];
    const label = say(`director.${awaitsStart(view) ? "start_clock" : verb}`);
    const tone = event === "resume" ? "primary" : "";
    const buttons = [
      button(`button ${event} ${tone}`, () => host.act(event), label),
      button("button set-time", () => openTime(host, secondsLeft), say("clock.head.time")),
      button("button set-level", () => openLevels(host), say("clock.head.level")),
    ];
    return [html("div", { class: "buttons" }, ...buttons)];
  }

  return {
    root,
    /** @param {View} view */
    show(view) {
      arrived = performance.now();
      const facts = [view.status, view.cancelled, view.play, awaitsStart(view), view.entries > 1];
      redraw(root, facts, () => draw(view));
    },
  };
}

/** @param {Host} host @param {View} view */
function drawStart(host, { play, entries }) {
  async function start() {
    // With real chips the clock waits while people find their seats.
    if (play === "physical") return host.act("start", { paused: true });
    const question = say("director.ask_start", { count: host.view().entries });
    const sure = await confirmed(
      question,
      say("director.start_help"),
      say("director.start.phones"),
    );
    return sure && host.act("start");
  }
  const go = button("button primary start", start, say(`director.start.${play}`));
  go.disabled = entries < 2;
  const clock = link("button to-clock", pageOf("clock"), say("clock.title"));
  return [
    html("div", { class: "buttons" }, go, clock),
    html("p", { class: "hint" }, say(go.disabled ? "director.needs_two" : "director.may_start")),
  ];
}

/** @param {View} view */
function drawEnd({ cancelled }) {
  if (cancelled) return [html("p", { class: "panel" }, say("clock.refunded"))];
  const sheet = link("button primary to-sheet", pageOf("sheet"), say("director.print"));
  return [
    html(
      "div",
      { class: "buttons" },
      sheet,
      link("button to-league", "/league", say("director.league")),
    ),
  ];
}

/** @param {Host} host @param {() => number} secondsLeft */
function openTime(host, secondsLeft) {
  const nudges = [-60, 60, 300].map((change) => {
    const label = say(change < 0 ? "director.less" : "director.more", {
      minutes: Math.abs(change) / 60,
    });
    return closingButton("nudge", label, async () => {
      const seconds = Math.max(1, secondsLeft() + change);
      const { ok } = await host.act("set_time", { seconds });
      if (ok) toast(say("director.time_is", { time: duration(seconds) }), "notice");
    });
  });
  const number = { type: "number", inputmode: "numeric", min: 0 };
  const exact = [
    field(say("director.minutes"), {
      ...number,
      name: "minutes",
      value: Math.floor(secondsLeft() / 60),
    }),
    field(say("director.seconds"), { ...number, name: "seconds", max: 59, value: 0 }),
  ];
  const fields = [nudges, exact].map((row) => html("div", { class: "buttons" }, ...row));
  openForm(say("director.time_left"), say("director.set_time"), fields, ({ minutes, seconds }) =>
    host.send("set_time", { seconds: 60 * Number(minutes) + Number(seconds) }),
  );
}

/** @param {Host} host */
function openLevels(host) {
  const { level: current, settings } = host.view();
  const rows = numbered(settings.levels).map((level, i) => {
    const go = closingButton("row", nameLevel(level), () =>
      host.act("set_level", { level: i + 1 }),
    );
    go.append(html("small", {}, level.break ? duration(level.seconds) : describeStakes(level)));
    go.ariaCurrent = i + 1 === current ? "step" : null;
    return go;
  });
  openSheet(say("director.go_to_level"), html("div", { class: "choices levels" }, ...rows));
  rows[current - 1]?.focus();
  rows[current - 1]?.scrollIntoView({ block: "center" });
}
