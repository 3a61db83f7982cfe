// The ways from a match's table to its tournament: a link, and by itself once the round is over.

import { link } from "../parts/dom.js";
import { follow } from "../parts/socket.js";
import { say } from "../parts/words.js";
import { pageOf } from "../tournament/view.js";

/** @param {string} tournament its id */
export function drawWayBack(tournament) {
  return link(
    "button to-tournament",
    pageOf("tournament", tournament),
    say("pad_page.to_tournament"),
  );
}

/**
 * Returns a function to call with each of a Pidro table's views.
 * @param {"tournament" | "clock"} page where to go
 */
export function leaveAfterRound(page) {
  let following = false;
  /** @param {{table: string, tournament?: string, fixture?: {round: number}}} view */
  return ({ table, tournament, fixture }) => {
    if (following || !tournament) return;
    // The TV of one of the room's own tables stays with it. A tournament names its tables after itself.
    if (page === "clock" && !table.startsWith(`${tournament}-`)) return;
    following = true;
    follow(tournament, {
      onFault() {},
      onView(/** @type {import("./view.js").View} */ { matches }) {
        const goesOn = matches.some((m) => m.table === table && m.round === fixture?.round);
        if (!goesOn) location.replace(pageOf(page, tournament));
      },
    });
  };
}
