// The picker by which a device chooses its language.

import catalogues from "./catalogues.js";
import { html } from "./dom.js";
import { LANGUAGE, say } from "./words.js";

/** The appliance reads it, so that a page arrives in the right language. */
const COOKIE = "cardroom_language";
const LONGEST_KEPT_SECONDS = 400 * 24 * 60 * 60;

/**
 * Draws a button that opens the list of languages, each under its own name.
 * @param {boolean} [small] shows only the language's code, for a crowded header
 */
export function drawLanguagePicker(small = false) {
  const list = html("select", { "aria-label": say("language.pick"), autocomplete: "off" });
  for (const [code, words] of Object.entries(catalogues)) {
    list.append(html("option", { value: code, lang: code }, words["language.name"] ?? code));
  }
  list.value = LANGUAGE;
  list.addEventListener("change", () => choose(list.value));
  const label = small ? LANGUAGE.toUpperCase() : say("language.name");
  const face = html("span", { "aria-hidden": "true" }, label);
  return html("span", { class: `language-picker ${small ? "small" : ""}` }, face, list);
}

/** @param {string} code */
function choose(code) {
  // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API needs HTTPS
  document.cookie = `${COOKIE}=${code}; path=/; max-age=${LONGEST_KEPT_SECONDS}; samesite=lax`;
  const address = new URL(location.href);
  address.searchParams.delete("lang"); // which would outrank the choice
  history.replaceState(history.state, "", address);
  location.reload();
}
