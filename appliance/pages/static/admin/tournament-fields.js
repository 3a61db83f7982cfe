// The fields for a tournament's settings, which a new one and a running one share.

import { button, html, setText } from "../parts/dom.js";
import { choice, dropDown, field } from "../parts/form.js";
import { settingField } from "../parts/settings.js";
import { actions } from "./blocks.js";
import { createLevelsEditor } from "./levels-editor.js";

/** @import { Settings } from "../tournament/view.js" */
/** @import { Row } from "./levels-editor.js" */

const PLAYS = [
  { value: "physical", label: "Real chips", help: "You record who is out" },
  { value: "phones", label: "Phones", help: "Cardroom deals, and entries come from the ledger" },
];

const DEADLINES = { late_entry_until: "Late entry", rebuy_until: "Rebuys", add_on_until: "Add-on" };

/** The settings that may be left blank, with the one that each then follows. */
const FOLLOWERS = /** @type {const} */ ({
  rebuy_cost: "buy_in",
  rebuy_chips: "starting_stack",
  add_on_cost: "buy_in",
  add_on_chips: "starting_stack",
});

const TEXTS = ["name", "play", "variant", "limit"];
const NUMBERS = ["buy_in", "starting_stack", "seats", "max_rebuys", ...Object.keys(FOLLOWERS)];

/** @param {string} label @param {string} name @param {import("../parts/dom.js").Attributes} [more] */
export function numberField(label, name, more = { required: "" }) {
  return field(label, { name, type: "number", inputmode: "numeric", min: 0, ...more });
}

/** @param {Node[]} fields */
export function pair(...fields) {
  return html("div", { class: "pair" }, ...fields);
}

/** @param {string} text such as "50 30 20" or "50/30/20" */
export function parsePayouts(text) {
  const parts = text.split(/[\s,;/%]+/).filter(Boolean);
  return parts.length > 0 ? parts.map(Number) : null;
}

/**
 * @param {import("../parts/settings.js").Setting[]} games the variant and the limit, as a table offers them
 * @param {Node} proposal what goes above the levels
 * @param {() => Promise<number[] | undefined>} suggest gives payouts for the field
 */
export function createSettingsFields(games, proposal, suggest) {
  /** @type {Record<string, Row | undefined>} the last row in which each is open */
  const deadlines = {};
  const editor = createLevelsEditor();
  const deadlineFields = html("div", { class: "form" });
  const sum = html("small", { role: "status" });
  const percents = { name: "payouts", autocomplete: "off", pattern: "(?:[\\d.,;%\\s]|/)*" };
  const payouts = field("Payouts, in percent", {
    ...percents,
    placeholder: "As suggested for the field",
  });
  payouts.append(sum);
  const [asBuyIn, asStack] = [{ placeholder: "The buy-in" }, { placeholder: "The stack" }];
  const rare = html(
    "div",
    { class: "form" },
    ...games.filter(({ key }) => key === "limit").map((setting) => settingField(setting)),
    pair(
      numberField("Seats at a table", "seats", { placeholder: "Up to 9" }),
      numberField("Rebuys each", "max_rebuys"),
    ),
    pair(
      numberField("A rebuy costs", "rebuy_cost", asBuyIn),
      numberField("and gives", "rebuy_chips", asStack),
    ),
    pair(
      numberField("The add-on costs", "add_on_cost", asBuyIn),
      numberField("and gives", "add_on_chips", asStack),
    ),
  );
  const root = html(
    "div",
    { class: "form" },
    field("Name", { name: "name", maxlength: 60, required: "", autocomplete: "off" }),
    choice("Played with", "play", PLAYS, "physical"),
    ...games.filter(({ key }) => key === "variant").map((setting) => settingField(setting)),
    pair(numberField("Buy-in", "buy_in"), numberField("Starting stack", "starting_stack")),
    proposal,
    editor.root,
    payouts,
    actions(button("button suggest", () => suggest().then(setPayouts), "Suggest payouts")),
    deadlineFields,
    html("details", { class: "more" }, html("summary", {}, "More settings"), rare),
  );

  /** @param {string} name @returns {HTMLInputElement[]} */
  const inputs = (name) =>
    [...root.querySelectorAll(`[name=${name}]`)].map((e) => /** @type {HTMLInputElement} */ (e));

  /** @param {string} name */
  const get = (name) =>
    inputs(name).find((input) => input.type !== "radio" || input.checked)?.value ?? "";

  /** @param {string} name @param {unknown} value */
  function set(name, value) {
    for (const input of inputs(name)) {
      if (input.type === "radio") input.checked = input.value === value;
      else input.value = `${value}`;
    }
  }

  /** @param {number[] | null} [percents] */
  function setPayouts(percents) {
    if (percents !== undefined) set("payouts", percents?.join(" ") ?? "");
    const typed = parsePayouts(get("payouts"));
    const total = Math.round(100 * (typed ?? []).reduce((a, b) => a + b, 0)) / 100;
    const verdict = total === 100 ? "" : ` These come to ${total}, and must come to 100.`;
    setText(
      sum,
      typed ? `First place first.${verdict}` : "Left blank, they follow the number of entries.",
    );
    sum.classList.toggle("refusal", !!typed && total !== 100);
  }

  /** A deadline keeps to its row. If that has been removed, it keeps to its place. */
  function drawDeadlines() {
    const rows = editor.rows();
    const ends = rows.map((row, i) => ({
      value: `${i + 1}`,
      label: `Through ${editor.nameOf(row)}`,
    }));
    const fields = Object.entries(DEADLINES).map(([name, label]) => {
      const row = deadlines[name];
      const place = row ? rows.indexOf(row) + 1 || Math.min(Number(get(name)), rows.length) : 0;
      deadlines[name] = rows[place - 1];
      return dropDown(label, name, [{ value: "0", label: "None" }, ...ends], `${place}`);
    });
    deadlineFields.replaceChildren(...fields);
  }

  /** @param {Settings} settings @param {(key: keyof Settings) => unknown} [wanted] which deadlines */
  function loadLevels(settings, wanted = (key) => settings[key]) {
    editor.load(settings.levels);
    const rows = editor.rows();
    for (const key of /** @type {(keyof typeof DEADLINES)[]} */ (Object.keys(DEADLINES))) {
      const place = Math.min(settings[key] || settings.late_entry_until, rows.length);
      deadlines[key] = wanted(key) ? rows[place - 1] : undefined;
    }
    drawDeadlines();
  }

  editor.root.addEventListener("edit", drawDeadlines);
  payouts.addEventListener("input", () => setPayouts());
  deadlineFields.addEventListener("change", () => {
    for (const name of Object.keys(DEADLINES))
      deadlines[name] = editor.rows()[Number(get(name)) - 1];
  });
  // A browser cannot point at a wrong value that is out of sight.
  for (const fold of root.querySelectorAll("details")) {
    fold.addEventListener("invalid", () => fold.toggleAttribute("open", true), true);
  }

  return {
    root,
    set,
    /** @param {() => void} listener told whenever the host changes the levels */
    onEdit: (listener) => editor.root.addEventListener("edit", listener),
    /** Takes a structure's levels, and keeps the host's choice of what may be bought. */
    restructure: (/** @type {Settings} */ settings) =>
      loadLevels(settings, (key) => deadlines[key]),
    /** @param {Settings} settings */
    load(settings) {
      for (const [name, value] of Object.entries(settings)) {
        if ([...TEXTS, ...NUMBERS].includes(name)) set(name, value);
      }
      for (const [name, leader] of Object.entries(FOLLOWERS)) {
        if (get(name) === get(leader)) set(name, "");
      }
      setPayouts(settings.payouts);
      loadLevels(settings);
    },
    /** @param {string[]} names of the settings that can no longer change */
    fix(names) {
      for (const input of names.flatMap(inputs)) input.disabled = true;
    },
    /** @returns {Record<string, unknown>} a blank is null, which stands for the default */
    values() {
      const numbers = [...NUMBERS, ...Object.keys(DEADLINES)];
      return {
        ...Object.fromEntries(TEXTS.map((name) => [name, get(name).trim()])),
        ...Object.fromEntries(numbers.map((name) => [name, get(name) ? Number(get(name)) : null])),
        payouts: parsePayouts(get("payouts")),
        levels: editor.levels(),
      };
    },
  };
}
