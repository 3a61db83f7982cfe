// What a table is called on its pages.

import { ask, tableID } from "./api.js";
import { say } from "./words.js";

/**
 * Returns the table's match, its name or else its id, and puts that in the window's title.
 * @param {{table_name?: string, fixture?: {round: number, table: number}}} frame
 * @param {string} [key] of a title that says more than the name
 */
export function nameTable({ table_name = tableID(), fixture }, key) {
  const table = fixture ? say("pairs.match_title", fixture) : table_name;
  document.title = `${key ? say(key, { table }) : table} · Cardroom`;
  return table;
}

/**
 * Returns what each open table is called, by its id. One that has closed is known only by its id.
 * @returns {Promise<Map<string, string>>}
 */
export async function askTableNames() {
  /** @type {{id: string, name?: string}[]} */
  const tables = (await ask("/api/tables")).body.tables ?? [];
  return new Map(tables.map(({ id, name }) => [id, name ?? id]));
}
