// What the dealer is asked before an event that moves chips and cannot be undone.

import { confirmed } from "../parts/sheet.js";
import { say } from "../parts/words.js";

/** @import { Send } from "./link.js" */

/**
 * Returns a Send that asks first, where the event calls for it.
 * @param {Send} send
 * @param {import("../poker/frames.js").Seat[]} seats
 * @returns {Send}
 */
export function askingFirst(send, seats) {
  return async (done, event, payload = {}) => {
    const seat = seats.find((s) => "seat" in payload && s.seat === payload.seat);
    // Cards that reached the muck out of turn have not folded yet, so no move goes back with them.
    const unfolds = event === "unfold" && seat?.status === "folded";
    if (event !== "misdeal" && event !== "muck" && !unfolds) return send(done, event, payload);
    const words = (/** @type {string} */ part) => say(`dealer.ask.${event}.${part}`, seat);
    const agreed = await confirmed(words("question"), words("consequence"), words("yes"));
    return agreed ? send(done, event, payload) : { ok: false, reason: "", response: {} };
  };
}
