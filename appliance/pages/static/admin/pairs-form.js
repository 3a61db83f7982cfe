// The form for a Pidro tournament's settings, for a new one and for one that is open.

import { html } from "../parts/dom.js";
import { choice, dropDown, field } from "../parts/form.js";
import { pageOf } from "../tournament/view.js";
import { openForm } from "./blocks.js";
import { call, newKey } from "./calls.js";
import { numberField, pair, parsePayouts } from "./tournament-fields.js";

/** @import { Settings, View } from "../pairs/view.js" */

const PLAYS = [
  { value: "physical", label: "Real cards", help: "Each table gets a score pad" },
  { value: "phones", label: "Phones", help: "Cardroom deals" },
];
const FORMATS = [
  { value: "swiss", label: "Swiss", help: "Like meets like" },
  { value: "round_robin", label: "Round robin", help: "All meet all" },
];
const RULES = [
  { value: "", label: "The room’s" },
  { value: "house", label: "House" },
  { value: "finnish", label: "Finnish" },
];

/** @type {Settings} */
const USUAL = {
  name: "",
  play: "physical",
  format: "swiss",
  rounds: 0,
  rules: "",
  goal: 62,
  buy_in: 0,
  payouts: null,
  draw_after_seconds: 20,
  antenna_tables: null,
};

/**
 * Draws a list for each of the room's score pads, since any of them may have antennas.
 * @param {string[]} chosen
 */
async function drawOwnTables(chosen) {
  /** @type {{id: string, name: string, game: string, cards?: string}[]} */
  const tables = (await call("GET", "/admin/tables")).body.tables ?? [];
  const pads = tables.filter(({ game, cards }) => game === "pidro" && cards === "real");
  const options = pads.map(({ id, name }) => ({ value: id, label: name || id }));
  options.unshift({ value: "", label: "A score pad of its own" });
  return pads.map((_, i) =>
    dropDown(`Table ${i + 1} plays at`, `antennas.${i}`, options, chosen[i] ?? ""),
  );
}

/** @param {Settings} settings */
async function drawFields(settings) {
  const rounds = { value: settings.rounds || "", placeholder: "To suit the field" };
  const payouts = { name: "payouts", value: settings.payouts?.join(" ") ?? "" };
  const rare = html(
    "div",
    { class: "form" },
    field("Payouts, in percent", { ...payouts, placeholder: "As suggested for the field" }),
    numberField("Seconds from a round’s last score to the next draw", "draw_after_seconds", {
      value: settings.draw_after_seconds,
    }),
  );
  return [
    field("Name", { name: "name", value: settings.name, maxlength: 60, placeholder: "Pidro" }),
    choice("Played with", "play", PLAYS, settings.play),
    choice("Format", "format", FORMATS, settings.format),
    pair(
      numberField("Rounds", "rounds", rounds),
      numberField("Buy-in each", "buy_in", { value: settings.buy_in }),
    ),
    pair(
      dropDown("Rules", "rules", RULES, settings.rules),
      numberField("Goal", "goal", { value: settings.goal, required: "" }),
    ),
    ...(await drawOwnTables(settings.antenna_tables ?? [])),
    html("details", { class: "more" }, html("summary", {}, "More settings"), rare),
  ];
}

/** @param {Record<string, string>} typed */
function readFields(typed) {
  const own = Object.entries(typed).filter(([key, id]) => key.startsWith("antennas.") && id);
  const numbers = ["rounds", "buy_in", "goal", "draw_after_seconds"];
  return {
    ...Object.fromEntries(["name", "play", "format", "rules"].map((key) => [key, typed[key]])),
    ...Object.fromEntries(numbers.map((key) => [key, Number(typed[key])])),
    payouts: parsePayouts(typed.payouts ?? ""),
    antenna_tables: own.map(([, id]) => id),
  };
}

export async function newPairsTournament() {
  const key = newKey();
  openForm("New Pidro tournament", "Open registration", await drawFields(USUAL), async (typed) => {
    const order = { ...readFields(typed), game: "pidro", key };
    const answer = await call("POST", "/admin/tournaments", order);
    if (answer.ok) location.assign(pageOf("host", answer.body.id));
    return answer;
  });
}

/** @param {View} view @param {() => void} [done] */
export async function amendPairsTournament({ id, name, settings }, done) {
  const path = `/api/tournaments/${encodeURIComponent(id)}`;
  openForm(name, "Save", await drawFields(settings), async (typed) => {
    const amend = { event: "amend", payload: readFields(typed) };
    const answer = await call("POST", `${path}/actions`, amend);
    if (answer.ok) done?.();
    return answer;
  });
}
