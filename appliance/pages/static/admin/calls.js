// How every section talks to the appliance. The session's cookie goes along by itself.

import { ask, reasonOf } from "../parts/api.js";
import { createBanner } from "../parts/banner.js";
import { toast } from "../parts/toast.js";

/** Fires "signed-out" when the appliance refuses the session, and "changed" after each change. */
export const room = new EventTarget();

/** Says so while a poll is failing. */
export const linkFault = createBanner("fault");

/**
 * Calls a route. It never throws. A change makes every poll ask again at once.
 * @param {"GET" | "POST" | "DELETE"} method
 * @param {string} path
 * @param {object} [body]
 * @returns {Promise<{ok: boolean, reason: string, body: any}>} reason is "" if it went well,
 *   which is what a form's submit must return
 */
export async function call(method, path, body) {
  const answer = await ask(path, { method, body });
  const ok = answer.status >= 200 && answer.status < 300;
  if (answer.status === 401) room.dispatchEvent(new Event("signed-out"));
  else if (method !== "GET") room.dispatchEvent(new Event("changed"));
  return { ok, reason: ok ? "" : reasonOf(answer), body: answer.body };
}

/**
 * Calls a route for a button, and shows a refusal as a toast.
 * @type {typeof call}
 */
export async function press(method, path, body) {
  const answer = await call(method, path, body);
  if (!answer.ok) toast(answer.reason);
  return answer;
}

/**
 * Shows a route's answer now, after every change and every so often, until `leaving` fires.
 * @param {string} path
 * @param {AbortSignal} leaving
 * @param {(body: any) => void} show
 * @param {number} [everyMS]
 */
export function poll(path, leaving, show, everyMS = 2000) {
  let timer = 0;
  let latest = 0;
  async function refresh() {
    clearTimeout(timer);
    if (leaving.aborted) return;
    const turn = ++latest;
    const { ok, reason, body } = await call("GET", path);
    if (leaving.aborted || turn !== latest) return;
    timer = setTimeout(refresh, everyMS);
    linkFault.show(ok ? "" : `${reason}. This page may be out of date.`);
    if (ok) show(body);
  }
  room.addEventListener("changed", refresh, { signal: leaving });
  refresh();
}

/** Returns a key for one change to the ledger, by which it is made once however often it is sent. */
export function newKey() {
  return crypto.getRandomValues(new Uint32Array(4)).join("-");
}
