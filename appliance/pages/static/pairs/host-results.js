// A round's tables on the host's page, and the sheet in which a result is typed or corrected.

import { address } from "../parts/api.js";
import { button, html, link, redraw } from "../parts/dom.js";
import { choice, createForm, field } from "../parts/form.js";
import { closingButton, openSheet } from "../parts/sheet.js";
import { toast } from "../parts/toast.js";
import { say } from "../parts/words.js";
import { createMatches, drawMatch } from "./lists.js";
import { matchesOf } from "./view.js";

/** @import { Host } from "./host.js" */
/** @import { Match, Side, Team, View } from "./view.js" */

/**
 * Draws a score's field, with a button for the minus sign that a phone's number pad lacks.
 * @param {Team} team
 * @param {Side} side
 * @param {boolean} filled
 */
function drawScore(team, { name, score }, filled) {
  const number = { name: team, inputmode: "numeric", pattern: "-?[0-9]{1,3}", required: "" };
  const made = field(name, { ...number, autocomplete: "off", value: filled ? (score ?? "") : "" });
  const input = /** @type {HTMLInputElement} */ (made.querySelector("input"));
  function negate() {
    input.value = input.value.startsWith("-") ? input.value.slice(1) : `-${input.value}`;
    input.dispatchEvent(new Event("input", { bubbles: true }));
    input.focus();
  }
  const minus = button("button minus", negate, "±");
  minus.ariaLabel = say("pairs.host.minus", { name });
  return { root: html("div", { class: "score" }, made, minus), input };
}

/** @param {Host} host @param {Match} match */
function openResult(host, match) {
  const { round, table_number: table, north_south, east_west, source } = match;
  if (!east_west) return;
  const scores = [
    drawScore("north_south", north_south, source !== ""),
    drawScore("east_west", east_west, source !== ""),
  ];
  const teams = [
    { value: "north_south", label: north_south.name },
    { value: "east_west", label: east_west.name },
  ];
  const winner = choice(say("pairs.host.who_won"), "winner", teams, match.winner ?? "");
  // The scores tell who won, unless both pairs have reached the goal.
  function askWinner() {
    const [first = 0, second = 0] = scores.map(({ input }) => Number(input.value || Number.NaN));
    const open = first === second || Math.min(first, second) >= host.view().settings.goal;
    winner.hidden = !open;
    winner.disabled = !open;
    for (const input of winner.querySelectorAll("input")) input.required = true;
  }
  const verb = say(source ? "pairs.host.correct" : "pairs.host.save");
  const form = createForm(verb, [...scores.map(({ root }) => root), winner], async (typed) => {
    const result = { north_south: Number(typed.north_south), east_west: Number(typed.east_west) };
    const event = source ? "correct" : "result";
    const reply = await host.send(event, { round, table, ...result, winner: typed.winner });
    if (reply.ok) sheet.close();
    if (reply.ok && source) toast(say("pairs.host.corrected", { table }), "notice");
    return reply.reason;
  });
  form.addEventListener("input", askWinner);
  askWinner();
  const sheet = openSheet(
    say("pairs.match_title", { round, table }),
    form,
    drawOthers(host, match),
  );
  scores[0]?.input.focus();
}

/** @param {Host} host @param {Match} match */
function drawOthers(host, { round, table_number, table, source }) {
  const view = host.view();
  const clear = () => host.act("clear_result", { round, table: table_number });
  const mayClear = source === "host" && round === view.round && view.status !== "finished";
  const pad = address(`/dealer/${encodeURIComponent(table)}`).href;
  return html(
    "div",
    { class: "choices" },
    mayClear ? closingButton("clear-result", say("pairs.host.clear"), clear) : "",
    table && view.play === "physical" ? link("button to-pad", pad, say("pairs.to_pad")) : "",
  );
}

/** @param {Host} host */
export function createRounds(host) {
  /** @param {Match} match */
  function drawOpener(match) {
    if (match.table_number === 0) return drawMatch(match);
    return button("open-result", () => openResult(host, match), drawMatch(match));
  }
  const matches = createMatches(Infinity, drawOpener);
  const picker = html("select", { "aria-label": say("pairs.host.pick_round") });
  const picking = html("div", { class: "field" }, picker);
  const root = html("section", { class: "rounds column" }, picking, matches.root);

  /** @param {View} view */
  function show(view) {
    const name = (/** @type {number} */ round) => say("pairs.round", { round });
    // A new draw puts the list back on the present round, which is first.
    redraw(picker, view.round, () =>
      Array.from({ length: view.round }, (_, i) => view.round - i).map(
        (round) => new Option(name(round), `${round}`),
      ),
    );
    root.hidden = view.round === 0 || view.cancelled;
    picking.hidden = view.round < 2;
    matches.show(name(Number(picker.value)), matchesOf(view, Number(picker.value)));
  }
  picker.addEventListener("change", () => show(host.view()));
  return { root, show };
}
