// What every dealer's page does: follow the table, send events, and say how each one went.

import { tableID } from "../parts/api.js";
import { followWithBanners } from "../parts/banner.js";
import { html, setText } from "../parts/dom.js";
import { say } from "../parts/words.js";

/**
 * Sends a dealer's event. `done` is what to say if the table accepts it with no message of its own.
 * @typedef {(done: string, event: string, payload?: object) => Promise<Reply>} Send
 * @typedef {import("../parts/socket.js").Reply} Reply
 */

/**
 * Returns a Send for the hand that is on show. A sheet keeps the one that it was opened with.
 * @typedef {() => Send} Sender
 */

/**
 * Returns a Send whose events the table refuses once it has gone on to another hand.
 * @param {Send} send
 * @param {string | null} hand its game_id, or null between hands
 * @returns {Send}
 */
export function forHand(send, hand) {
  if (hand === null) return send;
  return (done, event, payload) => send(done, event, { ...payload, game_id: hand });
}

/**
 * Follows this page's table as its dealer. `outcome` is the line that answers each tap, where a
 * refusal stays until the next tap or the next hand.
 * @template {import("../parts/socket.js").Frame & {game_id: string | null}} View
 * @param {(view: View) => void} show
 */
export function dealAtTable(show) {
  const outcome = html("p", { class: "outcome", role: "status" });
  // The appliance sends a screen whose cookie it no longer knows to be paired again.
  const cookie = { token: "", onRefused: () => location.reload() };
  const keyed = new URLSearchParams(location.search).has("key");
  let unsent = false;
  /** @type {string | null} the latest hand, kept between hands because undo may reopen it */
  let hand = null;

  /** @param {string} text */
  function tell(text, refused = false) {
    outcome.classList.toggle("refused", refused);
    setText(outcome, text);
  }

  /** @param {View} view */
  function onView(view) {
    if (view.game_id !== null && view.game_id !== hand) tell("");
    hand = view.game_id ?? hand;
    if (unsent) tell(say("dealer.reconnected"));
    unsent = false;
    show(view);
  }

  const link = followWithBanners(tableID(), onView, keyed ? undefined : cookie);
  /** @type {Map<string, Promise<Reply>>} */
  const underWay = new Map();
  /** @type {Send} */
  const send = (done, event, payload) => {
    // A dealer who taps again while the link is slow must not undo twice.
    const key = JSON.stringify([event, payload]);
    const sent =
      underWay.get(key) ??
      link.send(event, payload).then((reply) => {
        underWay.delete(key);
        unsent = reply.key === "link.unsent";
        tell(reply.ok ? (reply.response?.message ?? done) : reply.reason, !reply.ok);
        return reply;
      });
    underWay.set(key, sent);
    return sent;
  };
  return { send, outcome, tell, now: link.now };
}
