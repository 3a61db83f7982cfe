// The editor for a tournament's levels and breaks.

import { button, html, labelled, setText, stepper } from "../parts/dom.js";
import { choice } from "../parts/form.js";
import { closingButton, openSheet } from "../parts/sheet.js";
import { actions, count } from "./blocks.js";

/** @import { Level } from "../tournament/view.js" */

/**
 * A line of the editor. It stays the same object while others come and go around it.
 * @typedef {{rest: boolean, small: number, big: number, ante: number, seconds: number}} Row
 */

const ANTES = [
  { value: "none", label: "None" },
  { value: "big_blind_ante", label: "Big blind" },
  { value: "ante", label: "Everyone" },
];

/** Makes the editor, whose root fires "edit" whenever the host changes something. */
export function createLevelsEditor() {
  /** @type {Row[]} */
  let rows = [];
  const summary = html("summary");
  const antes = choice("Ante, paid by", "antes", ANTES, "none");
  const grid = html("div", { class: "levels-grid" });
  const add = actions(
    stepper("button add-level", () => insert(rows.length, false), "Add a level"),
    button("button add-break", () => insert(rows.length, true), "Add a break"),
  );
  const body = html("div", { class: "form" }, antes, grid, add);
  const root = html("details", { class: "more levels-editor" }, summary, body);
  const payer = () => antes.querySelector(":checked")?.getAttribute("value") ?? "none";

  /** @param {Row} row */
  function nameOf(row) {
    const number = rows.slice(0, rows.indexOf(row) + 1).filter(({ rest }) => !rest).length;
    return row.rest ? `the break after ${number}` : `level ${number}`;
  }

  /**
   * A new level goes on from the one before it.
   * @param {number} at
   * @param {boolean} rest
   */
  function insert(at, rest) {
    const before = rows
      .slice(0, at)
      .filter((row) => !row.rest)
      .pop();
    const { small = 25, big = 50, ante = 0, seconds = 900 } = before ?? {};
    const rise = at === rows.length ? 2 : 1;
    const level = { small: rise * small, big: rise * big, ante: rise * ante };
    rows.splice(at, 0, { ...level, rest, seconds: rest ? 600 : seconds });
    redrawEdited();
  }

  /** @param {Row} row */
  function openRow(row) {
    const at = rows.indexOf(row);
    const spread = () => {
      for (const later of rows.slice(at)) if (later.rest === row.rest) later.seconds = row.seconds;
      redrawEdited();
    };
    const remove = () => {
      rows.splice(at, 1);
      redrawEdited();
    };
    openSheet(
      `Change ${nameOf(row)}`,
      closingButton("insert-level", "Add a level after it", () => insert(at + 1, false)),
      closingButton("insert-break", "Add a break after it", () => insert(at + 1, true)),
      closingButton("spread", `Give later ${row.rest ? "breaks" : "levels"} its length`, spread),
      closingButton("danger remove", "Remove it", remove),
    );
  }

  /** @param {Row} row @param {"small" | "big" | "ante" | "seconds"} key @param {string} label */
  function cell(row, key, label) {
    const unit = key === "seconds" ? 60 : 1;
    const kind =
      unit === 1 ? { inputmode: "numeric", step: 1 } : { inputmode: "decimal", step: "any" };
    const value = Number((row[key] / unit).toFixed(3));
    const input = html("input", {
      type: "number",
      class: key,
      min: 0,
      required: "",
      value,
      ...kind,
    });
    input.addEventListener("input", () => {
      row[key] = Math.round(unit * Number(input.value));
      sumUp();
      root.dispatchEvent(new Event("edit"));
    });
    return labelled(input, `${label} of ${nameOf(row)}`);
  }

  /** @param {Row} row */
  function drawRow(row) {
    const number = html("b", {}, row.rest ? "" : nameOf(row).replace("level ", ""));
    const blinds = row.rest
      ? [html("i", {}, "Break")]
      : [cell(row, "small", "Small blind"), cell(row, "big", "Big blind")];
    const ante = row.rest || payer() === "none" ? "" : cell(row, "ante", "Ante");
    const more = labelled(
      button("button quiet", () => openRow(row), "…"),
      `Change ${nameOf(row)}`,
    );
    return html(
      "div",
      { class: "field" },
      number,
      ...blinds,
      ante,
      cell(row, "seconds", "Minutes"),
      more,
    );
  }

  function draw() {
    const heads = ["", "Small", "Big", ...(payer() === "none" ? [] : ["Ante"]), "Min."];
    const head = html(
      "div",
      { "aria-hidden": "true" },
      ...heads.map((text) => html("small", {}, text)),
    );
    grid.style.setProperty("--amounts", `${heads.length - 2}`);
    grid.replaceChildren(head, ...rows.map(drawRow));
    sumUp();
  }

  function redrawEdited() {
    draw();
    root.dispatchEvent(new Event("edit"));
  }

  function sumUp() {
    const breaks = rows.filter(({ rest }) => rest).length;
    const minutes = Math.round(rows.reduce((sum, { seconds }) => sum + seconds, 0) / 60);
    const length = `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
    setText(
      summary,
      `${count(rows.length - breaks, "level")}, ${count(breaks, "break")}, ${length}`,
    );
  }

  /** The usual ante is one big blind from that seat, or about an eighth of one from everyone. */
  function suggestAntes() {
    for (const row of rows) {
      const eighth = Math.max(1, Number((row.big / 8).toPrecision(row.big < 80 ? 1 : 2)));
      row.ante = { big_blind_ante: row.big, ante: Math.round(eighth) }[payer()] ?? 0;
    }
    redrawEdited();
  }

  antes.addEventListener("change", suggestAntes);
  return {
    root,
    nameOf,
    rows: () => rows,
    /** @param {Level[]} levels */
    load(levels) {
      rows = levels.map((level) => ({
        rest: !!level.break,
        small: level.small_blind ?? 0,
        big: level.big_blind ?? 0,
        ante: level.big_blind_ante || level.ante || 0,
        seconds: level.seconds,
      }));
      const kind = ["big_blind_ante", "ante"].find((key) => levels.some((level) => key in level));
      for (const input of antes.querySelectorAll("input"))
        input.checked = input.value === (kind ?? "none");
      draw();
    },
    /** @returns {Level[]} */
    levels: () =>
      rows.map(({ rest, small, big, ante, seconds }) =>
        rest
          ? { break: true, seconds }
          : { small_blind: small, big_blind: big, seconds, ...(ante > 0 && { [payer()]: ante }) },
      ),
  };
}
