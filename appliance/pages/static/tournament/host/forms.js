// The host's forms, each of which sends one event from a sheet.

import { html } from "../../parts/dom.js";
import { createForm } from "../../parts/form.js";
import { openSheet } from "../../parts/sheet.js";

/**
 * Opens a form, which closes once the tournament has taken it.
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
 * Makes a player's name with a field for a number of chips beside it. The field's name is their id.
 * @param {{player_id: string, name: string}} player
 * @param {import("../../parts/dom.js").Attributes} [attributes]
 */
export function chipsField({ player_id, name }, attributes = {}) {
  const number = { type: "number", inputmode: "numeric", min: 1, name: player_id, ...attributes };
  return html("label", { class: "field beside" }, html("bdi", {}, name), html("input", number));
}
