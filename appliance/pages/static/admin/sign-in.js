// The door to the pages that need the admin key.

import { ask, reasonOf } from "../parts/api.js";
import { html, link } from "../parts/dom.js";
import { createForm, field } from "../parts/form.js";

/** @param {() => void} enter called once the browser has a session */
export function drawSignIn(enter) {
  const key = { name: "key", type: "password", required: "", autocomplete: "current-password" };
  const help = "“cardroom keys” prints it on the appliance.";
  const fields = [html("h1", {}, "Run the room"), field("Admin key", key, help)];
  const form = createForm("Sign in", fields, async (body) => {
    const answer = await ask("/admin/session", { body });
    if (answer.status !== 204) return reasonOf(answer);
    enter();
    return "";
  });
  form.classList.add("panel");
  return html("main", { class: "door", lang: "en" }, link("brand", "/", "Cardroom"), form);
}
