// A setting that is on or off. The page's style sheet imports switch.css.

import { html } from "./dom.js";

/**
 * @param {string} name its class
 * @param {string} label
 * @param {string} help
 * @param {boolean} on
 * @param {(on: boolean) => boolean | Promise<boolean>} change says whether the change was made
 */
export function drawSwitch(name, label, help, on, change) {
  const input = Object.assign(html("input", { type: "checkbox", role: "switch" }), { checked: on });
  input.addEventListener("change", async () => {
    const wish = input.checked;
    if (!(await change(wish))) input.checked = !wish;
  });
  const words = [html("b", {}, label), html("small", {}, help)];
  return html("label", { class: `switch ${name}` }, ...words, input);
}
