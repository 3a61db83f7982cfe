// The fields for a table's settings, drawn from the form that the appliance describes.

import catalogues from "./catalogues.js";
import { html } from "./dom.js";
import { choice, field } from "./form.js";
import { say } from "./words.js";

/**
 * @typedef {object} Setting
 * @property {string} key
 * @property {string | number | boolean} value
 * @property {number} least
 * @property {number} most
 * @property {string[]} [choices]
 * @property {boolean} [rare]
 */

/**
 * Returns the help that the catalogue has to go with a label, if any.
 * @param {string} key the label's
 */
export function helpFor(key) {
  return catalogues.en?.[`${key}.help`] ? say(`${key}.help`) : "";
}

/**
 * @param {Setting} setting
 * @param {string} [help]
 * @param {boolean} [disabled]
 */
export function settingField({ key, value, least, most, choices }, help = "", disabled = false) {
  const label = say(`setting.${key}`);
  const values = typeof value === "boolean" ? ["true", "false"] : choices;
  if (values) {
    const options = values.map((option) => {
      const name = `setting.${key}.${option.toLowerCase() || "default"}`;
      return { value: option, label: say(name), help: helpFor(name) };
    });
    const made = choice(label, key, options, `${value}`);
    made.disabled = disabled;
    if (help) made.append(html("small", {}, help));
    return made;
  }
  /** @type {import("./dom.js").Attributes} */
  const kind =
    typeof value === "number"
      ? { type: "number", inputmode: "numeric", required: "", min: least, max: most }
      : { maxlength: most || 40, autocomplete: "off" };
  const input = { name: key, value: `${value}`, ...kind };
  const made = field(label, disabled ? { ...input, disabled: "" } : input, help);
  made.classList.add(typeof value);
  return made;
}

/**
 * Gives what was typed the types that the settings have.
 * @param {Setting[]} form
 * @param {Record<string, string>} typed
 */
export function settingValues(form, typed) {
  const values = form.map(({ key, value }) => {
    const text = typed[key]?.trim();
    if (text === undefined || typeof value === "string") return [key, text];
    return [key, typeof value === "number" ? Number(text) : text === "true"];
  });
  return Object.fromEntries(values);
}
