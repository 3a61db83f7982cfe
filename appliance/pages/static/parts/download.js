// Saves Hold'em hands as files. A plain link would have to carry a player's token, and could be shared.

import { reasonOf, route } from "./api.js";
import { html } from "./dom.js";
import { toast } from "./toast.js";
import { say } from "./words.js";

/** How long a browser is given to start saving a file. */
const KEEP_MS = 60_000;

/**
 * Saves what a route gives, or says why it cannot.
 * @param {string} path
 * @param {string} name of the file
 * @param {string} [token] a player's. If the room has revoked it, the page asks as anyone would.
 * @returns {Promise<void>}
 */
export async function download(path, name, token) {
  try {
    const headers = new Headers(token ? { Authorization: `Bearer ${token}` } : {});
    const response = await fetch(route(path), { headers, cache: "no-store" });
    if (token && response.status === 401) return download(path, name);
    if (!response.ok) return toast(reasonOf({ body: await response.json() }));
    const file = await response.blob();
    if (file.size === 0) return toast(say("download.empty"));
    const href = URL.createObjectURL(file);
    html("a", { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), KEEP_MS);
  } catch {
    toast(say("link.silent"));
  }
}

/**
 * @param {{id: string, table: string, number: number}} hand
 * @param {string} [token]
 */
export function downloadHand({ id, table, number }, token) {
  return download(`/api/hands/${encodeURIComponent(id)}/phh`, `${table}-${number}.phh`, token);
}
