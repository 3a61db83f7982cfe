// Who holds this phone. No TV page imports this, so a shared screen never shows a player's cards.

import { ask, reasonOf } from "./api.js";
import { takeClaim } from "./claim.js";
import { html } from "./dom.js";
import { createForm, field } from "./form.js";
import { confirmed } from "./sheet.js";
import { toast } from "./toast.js";
import { say } from "./words.js";

const STORAGE_KEY = "cardroom.player";

/** @typedef {{id: string, name: string, token: string}} Player */

/** What a PIN's input needs. */
export const PIN_INPUT = {
  name: "pin",
  type: "password",
  inputmode: "numeric",
  pattern: "[0-9]{4,12}",
  maxlength: 12,
  title: say("sign_in.pin_format"),
  autocomplete: "off",
};

/**
 * Returns the player who last signed in here. If the room has forgotten them, the token is "".
 * @returns {Player | undefined}
 */
export function recall() {
  try {
    return JSON.parse(localStorage.getItem(STORAGE_KEY) ?? "null") ?? undefined;
  } catch {
    return undefined;
  }
}

/** @param {Player} player */
export function remember(player) {
  try {
    localStorage.setItem(STORAGE_KEY, JSON.stringify(player));
  } catch {
    // A browser that blocks storage can still play until the page is closed.
  }
}

/**
 * Has the room revoke the token, drops it, and starts the page again, which asks for a name. The
 * token is dropped even if the room does not answer, so a borrowed phone can always be handed back.
 * @param {Player} player
 */
export async function signOut(player) {
  remember({ ...player, token: "" });
  await ask("/api/me/token", { token: player.token, method: "DELETE", timeoutMS: 3000 });
  location.reload();
}

/**
 * Drops a token that the room has refused, and starts the page again.
 * @param {Player} player
 */
export function startOver(player) {
  remember({ ...player, token: "" });
  location.reload();
}

/**
 * Signs in with a one-time PIN. A phone that is someone else's asks first, since that name may
 * have no PIN to come back with.
 * @param {{name: string, pin: string}} claim
 * @returns {Promise<string>} why it failed, or ""
 */
async function useClaim(claim) {
  const known = recall();
  if (known?.token && known.name !== claim.name) {
    const question = say("claim.ask_switch", { name: claim.name });
    const consequence = say("claim.switch_help", { name: known.name });
    if (!(await confirmed(question, consequence, say("claim.switch")))) return "";
  }
  const answer = await ask("/api/players", { body: claim });
  if (answer.status !== 200) return reasonOf(answer);
  remember(answer.body);
  toast(say("claim.welcome", { name: answer.body.name }), "notice");
  return "";
}

/**
 * Returns this phone's player. If there is none, it first shows a form at the end of `parent`.
 * @param {Element} parent
 * @returns {Promise<Player>}
 */
export async function identify(parent) {
  const claim = takeClaim();
  const refusal = claim ? await useClaim(claim) : "";
  const known = recall();
  if (known?.token) {
    if (refusal) toast(refusal);
    return known;
  }
  return new Promise((resolve) => {
    const value = (claim ?? known)?.name ?? "";
    const name = { name: "name", value, required: "", autocomplete: "nickname" };
    const form = createForm(
      say("sign_in.submit"),
      [
        html("h2", {}, say("sign_in.heading")),
        field(say("sign_in.name"), { ...name, maxlength: 40 }),
        field(
          say("sign_in.pin"),
          { ...PIN_INPUT, value: claim?.pin ?? "" },
          say("sign_in.pin_help"),
        ),
      ],
      async (body) => {
        const answer = await ask("/api/players", { body });
        if (answer.status !== 200) return reasonOf(answer);
        remember(answer.body);
        form.remove();
        resolve(answer.body);
        return "";
      },
    );
    form.classList.add("panel", "sign-in");
    form.querySelector(".refusal")?.append(refusal);
    parent.append(form);
  });
}

/**
 * Calls a route as a player, and signs them out if the room no longer knows them.
 * @param {Player} player
 * @param {string} path
 * @param {object} [body] makes it a POST
 */
export async function askAs(player, path, body) {
  const answer = await ask(path, { token: player.token, body });
  if (answer.status === 401) startOver(player);
  return answer;
}
