// Forms: labelled fields, a row of choices, and a place for the reason when the room says no.

import { html, setText } from "./dom.js";

/**
 * Makes an input under its label.
 * @param {string} label
 * @param {import("./dom.js").Attributes} attributes
 * @param {string} [help]
 */
export function field(label, attributes, help) {
  const parts = [html("span", {}, label), html("input", attributes)];
  return html("label", { class: "field" }, ...parts, help ? html("small", {}, help) : "");
}

/**
 * Makes a drop-down list under its label.
 * @param {string} label
 * @param {string} name
 * @param {{value: string, label: string}[]} options
 * @param {string} chosen
 */
export function dropDown(label, name, options, chosen) {
  const items = options.map(
    ({ value, label }) => new Option(label, value, false, value === chosen),
  );
  const select = html("select", { name }, ...items);
  return html("label", { class: "field" }, html("span", {}, label), select);
}

/**
 * Makes a row of radio buttons.
 * @param {string} legend
 * @param {string} name
 * @param {{value: string, label: string, help?: string}[]} options
 * @param {string} chosen
 */
export function choice(legend, name, options, chosen) {
  const labels = options.map(({ value, label, help }) => {
    const input = html("input", { type: "radio", name, value });
    input.defaultChecked = value === chosen;
    return html("label", {}, input, html("b", {}, label), help ? html("small", {}, help) : "");
  });
  const row = html("div", {}, ...labels);
  return html("fieldset", { class: "choice" }, html("legend", {}, legend), row);
}

/**
 * Makes a form that cannot be sent twice at once.
 * @param {string} verb what its button says
 * @param {Node[]} fields
 * @param {(values: Record<string, string>) => Promise<string>} submit returns why it failed, or ""
 */
export function createForm(verb, fields, submit) {
  const refusal = html("p", { class: "refusal", role: "alert" });
  const send = html("button", { class: "button primary", type: "submit" }, verb);
  const form = html("form", { class: "form" }, ...fields, refusal, send);
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    const values = Object.fromEntries([...new FormData(form)].map(([k, v]) => [k, `${v}`]));
    send.disabled = true;
    setText(refusal, "");
    setText(refusal, await submit(values));
    send.disabled = false;
  });
  return form;
}
