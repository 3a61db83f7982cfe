// What a table is called on its pages.

import { tableID } from "./api.js";
import { say } from "./words.js";

/**
 * Returns the table's name, or its id if it has none, and puts it in the window's title.
 * @param {{table_name?: string}} frame
 * @param {string} [key] of a title that says more than the name
 */
export function nameTable({ table_name: table = tableID() }, key) {
  document.title = `${key ? say(key, { table }) : table} · Cardroom`;
  return table;
}
