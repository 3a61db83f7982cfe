// Calls the appliance over HTTP, with a player's token or this page's own key.

import { inSameLanguage, LANGUAGE, say } from "./words.js";

const TIMEOUT_MS = 8000;
const UPLOAD_MS = 60_000;

/**
 * Programs know some refusals by their exact words. A person is shown others in their place.
 * @type {Record<string, string>}
 */
const PLAINER = {
  "table.not_found": "plainer.not_found",
  "table.stale": "plainer.stale",
  "pidro.refusal.wrong_phase": "plainer.too_late",
  "pidro.refusal.spectator": "plainer.no_seat",
  "payload.bad_number": "plainer.bad_number",
  "ledger.key_reused": "plainer.done_already",
};

/** The table that this page is about, from a path such as /tv/main. */
export function tableID() {
  return decodeURIComponent(location.pathname.split("/")[2] ?? "");
}

/**
 * Returns the address of a page, carrying this page's own key if it has one. A dealer's or host's page
 * says what it is, since the browser may also hold a pass that sees every card and may not deal.
 * @param {string} path
 */
export function address(path) {
  const url = new URL(inSameLanguage(path), location.href);
  const key = new URLSearchParams(location.search).get("key");
  if (key !== null) url.searchParams.set("key", key);
  if (/^\/(dealer|host)\//.test(location.pathname)) url.searchParams.set("as", "dealer");
  return url;
}

/**
 * Returns the address of a route, which then answers in this page's language.
 * @param {string} path
 */
export function route(path) {
  const url = address(path);
  url.searchParams.set("lang", LANGUAGE);
  return url;
}

/**
 * Gets a route's JSON, or posts to it if there is a body. It never throws: with no usable answer,
 * the status is 0.
 * @param {string} path
 * @param {object} [request]
 * @param {string} [request.token] a player's, which takes the place of the page's key
 * @param {object} [request.body] sent as JSON, unless it is a file
 * @param {string} [request.method]
 * @param {number} [request.timeoutMS]
 * @returns {Promise<{status: number, body: any}>}
 */
export async function ask(
  path,
  {
    token,
    body,
    method = body ? "POST" : "GET",
    timeoutMS = body instanceof Blob ? UPLOAD_MS : TIMEOUT_MS,
  } = {},
) {
  const abort = new AbortController();
  const timer = setTimeout(() => abort.abort(), timeoutMS);
  const headers = new Headers();
  if (token) headers.set("Authorization", `Bearer ${token}`);
  const file = body instanceof Blob ? body : null;
  if (body) headers.set("Content-Type", file?.type ?? "application/json");
  try {
    const response = await fetch(route(path), {
      method,
      headers,
      body: file ?? JSON.stringify(body),
      cache: "no-store",
      signal: abort.signal,
    });
    return { status: response.status, body: response.status === 204 ? {} : await response.json() };
  } catch {
    return { status: 0, body: {} };
  } finally {
    clearTimeout(timer);
  }
}

/**
 * Says why a request failed, in words for a person.
 * @param {{body: any}} answer
 * @returns {string}
 */
export function reasonOf({ body }) {
  const { key, error, reason = error ?? say("link.silent") } = body.response ?? body;
  const plainer = PLAINER[key];
  return plainer ? say(plainer) : reason.charAt(0).toUpperCase() + reason.slice(1);
}
