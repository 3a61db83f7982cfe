// The fields for a table's settings, drawn from the form that the appliance describes.

import catalogues from "./catalogues.js";
import { html } from "./dom.js";
import { choice, dropDown, field } from "./form.js";
import { say } from "./words.js";

/** More choices than this make a drop-down list, since a phone has no room for them in a row. */
const MOST_IN_A_ROW = 5;

/**
 * @typedef {object} Setting
 * @property {string} key
 * @property {string | number | boolean | null} value null is a number that follows the room's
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
 * Draws a form's fields. The rare ones are folded away unless one of them is in use.
 * @param {Setting[]} form
 * @param {(setting: Setting) => Node} draw
 */
export function settingFields(form, draw) {
  const usual = form.filter(({ rare }) => !rare).map(draw);
  const rare = form.filter(({ rare }) => rare);
  if (rare.length === 0) return usual;
  const body = html("div", { class: "form" }, ...rare.map(draw));
  const more = html("details", { class: "more" }, html("summary", {}, say("form.more")), body);
  more.open = rare.some(({ value }) => value);
  // A browser cannot point at a wrong value that is out of sight.
  more.addEventListener("invalid", () => more.toggleAttribute("open", true), true);
  return [...usual, more];
}

/**
 * @param {Setting} setting
 * @param {string} [help]
 * @param {boolean} [disabled]
 */
export function settingField(setting, help = "", disabled = false) {
  const { key, least, most } = setting;
  const value = setting.value ?? "";
  const label = say(`setting.${key}`);
  const values = choicesOf(setting);
  if (values) {
    const options = values.map((option) => {
      const name = `setting.${key}.${option.toLowerCase() || "default"}`;
      return { value: option, label: say(name), help: helpFor(name) };
    });
    const made = (options.length > MOST_IN_A_ROW ? dropDown : choice)(
      label,
      key,
      options,
      `${value}`,
    );
    (made.querySelector("select") ?? made).toggleAttribute("disabled", disabled);
    if (help) made.append(html("small", {}, help));
    return made;
  }
  /** @type {import("./dom.js").Attributes} */
  const blank = mayFollowRoom(setting)
    ? { placeholder: say(`setting.${key}.default`) }
    : { required: "" };
  /** @type {import("./dom.js").Attributes} */
  const kind = isNumber(setting)
    ? { type: "number", inputmode: "numeric", min: least, max: most, ...blank }
    : { maxlength: most || 40, autocomplete: "off" };
  const input = { name: key, value: `${value}`, ...kind };
  const made = field(label, disabled ? { ...input, disabled: "" } : input, help);
  made.classList.toggle("number", isNumber(setting));
  return made;
}

/** @param {Setting} setting */
function isNumber({ value }) {
  return value === null || typeof value === "number";
}

/**
 * Says whether a setting is a number that may be left blank. The catalogue then has words for that.
 * @param {Setting} setting
 */
function mayFollowRoom(setting) {
  return isNumber(setting) && !!catalogues.en?.[`setting.${setting.key}.default`];
}

/** @param {Setting} setting */
function choicesOf(setting) {
  const { value, least, most, choices } = setting;
  if (typeof value === "boolean") return ["true", "false"];
  const length = most - least + 1;
  if (!mayFollowRoom(setting) || length >= MOST_IN_A_ROW) return choices;
  return ["", ...Array.from({ length }, (_, i) => `${least + i}`)];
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
    if (typeof value === "boolean") return [key, text === "true"];
    return [key, text === "" ? null : Number(text)];
  });
  return Object.fromEntries(values);
}
