// The page from which the host runs a Pidro tournament, on a phone.

import { button, html, link, redraw } from "../parts/dom.js";
import { closingButton, confirmed } from "../parts/sheet.js";
import { say } from "../parts/words.js";
import { openDesk } from "../tournament/host/desk.js";
import { isUnderWay, pageOf } from "../tournament/view.js";
import { createEntry, createPairs } from "./host-pairs.js";
import { createRounds } from "./host-results.js";
import { describeProgress, describeWait } from "./view.js";

/** @import { View } from "./view.js" */
/** @typedef {import("../tournament/host/desk.js").Desk<View>} Host */

/** @param {Host} host @param {View} view */
function drawStart(host, { entrants, last_round }) {
  const count = entrants.length;
  const rounds = say("pairs.host.rounds", { count: last_round });
  async function start() {
    const question = say("pairs.host.ask_start", { count });
    if (await confirmed(question, rounds, say("pairs.host.start"))) host.act("start");
  }
  const go = button("button primary start", start, say("pairs.host.start"));
  go.disabled = count < 2;
  const hint = count < 2 ? say("pairs.host.needs_two") : say("director.may_start");
  return [go, html("p", { class: "hint" }, hint)];
}

/** @param {Host} host @param {View} view */
function drawSteps(host, view) {
  if (view.status === "registering") return drawStart(host, view);
  const print = link("button to-sheet", pageOf("sheet"), say("printed.print"));
  if (!isUnderWay(view)) {
    const league = link("button primary", "/league", say("league.title"));
    return [html("div", { class: "buttons" }, league, print)];
  }
  const { round, last_round, round_over, status } = view;
  const onward = say(round < last_round ? "pairs.host.draw_now" : "pairs.host.finish_now");
  const event = status === "paused" ? "resume" : "pause";
  const step = round_over
    ? button("button primary next-round", () => host.act("next_round", { round }), onward)
    : button(`button ${event}`, () => host.act(event), say(`pairs.host.${event}`));
  const wait = html("p", { class: "hint" }, describeWait(view));
  return [html("div", { class: "buttons" }, step, print), wait];
}

/** @param {Host} host */
function createSteps(host) {
  const root = html("section", { class: "steps column" });
  return {
    root,
    /** @param {View} view */
    show(view) {
      const facts = [view.status, view.round, view.last_round, view.entrants.length];
      redraw(root, [facts, describeWait(view)], () => drawSteps(host, view));
    },
  };
}

/** @param {Host} host */
function drawChoices(host) {
  const { may_redraw, round } = host.view();
  const again = () => host.act("redraw", { round });
  return may_redraw ? [closingButton("redraw", say("pairs.host.redraw"), again)] : [];
}

openDesk({
  describe: describeProgress,
  createParts: (/** @type {Host} */ host) =>
    [createSteps, createRounds, createEntry, createPairs].map((create) => create(host)),
  drawChoices,
});
