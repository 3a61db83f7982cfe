// What a table's TV and overlay say of the tournament that it belongs to.

import { say } from "../parts/words.js";
import { stakesOf } from "./betting.js";

/** @import { BettingView, LiveView } from "./frames.js" */

/**
 * Lists the level and the stakes. A live table has none but its tournament's.
 * @param {BettingView | LiveView} view
 * @returns {[string, string][]}
 */
export function levelAndStakesOf(view) {
  const { tournament } = view;
  if (!tournament) return "pot" in view ? stakesOf(view) : [];
  // The level takes the place of the hand's number.
  const stakes = stakesOf({ ...("pot" in view ? view : tournament), hand_number: 0 });
  return [[say("clock.head.level"), `${tournament.level}`], ...stakes];
}
