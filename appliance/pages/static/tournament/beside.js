// Follows a tournament beside one of its tables, for the clock and for where a player is to sit.

import { ask, tableID } from "../parts/api.js";
import { follow } from "../parts/socket.js";
import { createCountdown, duration } from "./countdown.js";
import { tablePage } from "./view.js";

/** @import { View } from "./view.js" */

const RETRY_MS = 300;

/**
 * Follows whichever tournament the table belongs to. Its views have no `entrants` and no `log`.
 * @param {object} listener
 * @param {(time: string, view: View) => void} listener.onTime called at each view and each second
 * @param {(view: View) => void} [listener.onView]
 * @param {import("../parts/socket.js").Credentials} [listener.credentials]
 */
export function followBeside({ onTime, onView, credentials }) {
  /** @type {{id: string, link: import("../parts/socket.js").Link} | undefined} */
  let current;
  /** @type {View} */
  let view;
  const count = createCountdown((seconds) => current && onTime(duration(seconds), view));

  /** @param {View} next */
  function receive(next) {
    view = next;
    count(view);
    onView?.(view);
  }

  return {
    /** @param {string | undefined} id */
    turnTo(id) {
      if (id === current?.id) return;
      current?.link.close();
      // The table's own link says when the room cannot be reached.
      const listener = { credentials, brief: true, onView: receive, onFault() {} };
      current = id ? { id, link: follow(id, listener) } : undefined;
    },
    link: () => current?.link,
  };
}

/** Makes a function that takes this phone to a table, and is told each time that the table changes. */
export function createUsher() {
  /** @type {string | null | undefined} */
  let wanted;

  /** A new table opens a moment after the tournament names it. @param {string} table */
  async function go(table) {
    /** @type {{id: string}[]} */
    const open = (await ask("/api/tables")).body.tables ?? [];
    if (table !== wanted) return;
    if (open.some(({ id }) => id === table)) location.replace(tablePage(table));
    else setTimeout(go, RETRY_MS, table);
  }

  return (/** @type {typeof wanted} */ table) => {
    if (table === wanted) return;
    wanted = table;
    if (table && table !== tableID()) go(table);
  };
}
