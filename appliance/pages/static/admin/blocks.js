// What the sections are built from: panels, rows and badges.

import { html } from "../parts/dom.js";
import { createForm } from "../parts/form.js";
import { openSheet } from "../parts/sheet.js";

/** @typedef {Node | string} Child */

/**
 * Makes a panel under a heading.
 * @param {string} title
 * @param {Child[]} children
 */
export function panel(title, ...children) {
  return html("section", { class: "panel block" }, html("h2", {}, title), ...children);
}

/**
 * Makes a line of explanation.
 * @param {Child[]} words
 */
export function hint(...words) {
  return html("p", { class: "hint" }, ...words);
}

/**
 * Makes a row of buttons.
 * @param {Child[]} buttons
 */
export function actions(...buttons) {
  return html("div", { class: "actions" }, ...buttons);
}

/**
 * Makes a list for rows.
 * @param {string} empty what it says while it has none
 */
export function rows(empty) {
  return html("ul", { class: "rows", "data-empty": empty });
}

/**
 * Makes a row: a name over its details, with badges and buttons at its end.
 * @param {Child} name
 * @param {Child} details
 * @param {Child[]} end
 */
export function row(name, details, ...end) {
  const words = html("div", {}, html("b", {}, html("bdi", {}, name)), html("small", {}, details));
  return html("li", {}, words, html("div", { class: "row-end" }, ...end));
}

/**
 * Makes a word or two on a coloured ground.
 * @param {"good" | "warn" | "bad" | "plain"} tone
 * @param {string} text
 */
export function badge(tone, text) {
  return html("span", { class: `badge ${tone}` }, text);
}

/**
 * Writes a number with its noun, such as "2 cards".
 * @param {number} n
 * @param {string} thing
 */
export function count(n, thing) {
  return `${n} ${thing}${n === 1 ? "" : "s"}`;
}

/**
 * Makes a drop-down list under its label.
 * @param {string} label
 * @param {string} name
 * @param {{value: string, label: string}[]} options
 */
export function select(label, name, options) {
  const items = options.map((option) => html("option", { value: option.value }, option.label));
  const list = html("select", { name }, ...items);
  return html("label", { class: "field" }, html("span", {}, label), list);
}

/**
 * Opens a form in a sheet, which closes once the room has taken it.
 * @param {string} title
 * @param {string} verb
 * @param {Node[]} fields
 * @param {(values: Record<string, string>) => Promise<{ok: boolean, reason: string}>} submit
 */
export function openForm(title, verb, fields, submit) {
  const form = createForm(verb, fields, async (values) => {
    const { ok, reason } = await submit(values);
    if (ok) sheet.close();
    return reason;
  });
  const sheet = openSheet(title, form);
  return form;
}

/**
 * Writes out the address of a page, to be typed on another device.
 * @param {string} path
 */
export function address(path) {
  return html("code", {}, location.host + path);
}
