// What the host has decided, said above the table, where it shows during the player's turn too.

import { say } from "../../parts/words.js";
import { seatAt } from "../betting.js";

/** @param {import("../frames.js").BettingView} view */
export function noticesOf(view) {
  const seat = seatAt(view)?.move_to;
  const notices = [
    view.paused && say("notice.paused"),
    view.cashing_out && say("notice.cashing_out"),
    seat && !view.cashing_out && say("notice.move", { seat }),
  ];
  return notices.filter(Boolean).join(" ");
}
