// Follows one table over a WebSocket for as long as the page is open, and sends it actions.

import { ask, reasonOf, route } from "./api.js";
import { say } from "./words.js";

/** When asked, the appliance sends a heartbeat every 10 s, so this is two missed and a margin. */
const SILENCE_MS = 25_000;
const REPLY_MS = 5000;
const FIRST_RETRY_MS = 250;
const SLOWEST_RETRY_MS = 3000;

const LOST = say("link.lost");

/**
 * What every game's view carries.
 * @typedef {object} Frame
 * @property {string} event
 * @property {string} table
 * @property {string} [table_name]
 * @property {string} game
 * @property {number} revision
 * @property {string} [notice] a fault of the whole room, such as a full disk
 * @property {boolean} [broadcast_live] the broadcast view is showing hands that are in play
 * @property {number} [delay_seconds] how far behind the table a broadcast is
 * @property {boolean} [awaiting_delay] nothing is that old yet, so the view is of an empty table
 * @property {{total_ms: number, ends_at: number}} [clock] the turn timer, in the appliance's time
 */

/**
 * @typedef {object} Credentials
 * @property {string} token
 * @property {() => void} onRefused called when the room no longer knows the token
 */

/** @typedef {{ok: boolean, reason: string, key?: string, response: any}} Reply */

/**
 * @typedef {object} Link
 * @property {(event: string, payload?: object, revision?: number) => Promise<Reply>} send never
 *   rejects. With a revision, the action fails if the table has moved on from that view.
 * @property {() => number} now the appliance's time, which may be far from this device's
 * @property {() => void} close stops following
 */

/**
 * Reports each view of a table, and reconnects whenever the link is lost. Views are whole and
 * arrive in order, so their revisions are not compared: a restored room may count from anywhere.
 * @template {Frame} View
 * @param {string} table
 * @param {object} listener
 * @param {(view: View) => void} listener.onView
 * @param {(fault: string) => void} listener.onFault told why the link is down, or "" once it is up
 * @param {Credentials} [listener.credentials]
 * @param {boolean} [listener.brief] asks for views without their long lists
 * @returns {Link}
 */
export function follow(table, { onView, onFault, credentials, brief }) {
  const url = route(`/ws?heartbeat&table=${encodeURIComponent(table)}`);
  url.protocol = url.protocol.replace("http", "ws");
  if (credentials) url.searchParams.set("key", credentials.token);
  if (brief) url.searchParams.set("brief", "");
  const open = new AbortController();
  /** @type {Map<number, (reply: Reply) => void>} the actions that await a reply, by their ref */
  const waiting = new Map();
  let lastRef = 0;
  /** @type {WebSocket | undefined} */
  let socket;
  let heard = false;
  let timer = 0; // the watchdog while there is a socket, and the next try while there is none
  let retryMS = FIRST_RETRY_MS;
  let clockOffset = 0;

  /** @param {() => void} next @param {number} ms */
  function schedule(next, ms) {
    clearTimeout(timer);
    timer = setTimeout(next, ms);
  }

  function connect() {
    hangUp();
    heard = false;
    socket = new WebSocket(url);
    socket.onclose = giveUp;
    socket.onmessage = ({ data }) => receive(JSON.parse(data));
    schedule(giveUp, SILENCE_MS);
  }

  /** @param {any} frame */
  function receive(frame) {
    heard = true;
    retryMS = FIRST_RETRY_MS;
    schedule(giveUp, SILENCE_MS);
    onFault("");
    if (frame.event === "state_update") onView(frame);
    if (frame.event === "heartbeat") clockOffset = frame.now - Date.now();
    if (frame.event === "reply") waiting.get(frame.ref)?.(replyOf(frame));
  }

  // A dead link may take minutes to report its own closing, so this does not wait for it.
  function hangUp() {
    clearTimeout(timer);
    for (const tell of waiting.values()) tell(failure("link.unanswered"));
    if (!socket) return;
    socket.onclose = null;
    socket.onmessage = null;
    socket.close();
    socket = undefined;
  }

  async function giveUp() {
    hangUp();
    if (heard) onFault(LOST);
    const fault = await diagnose(table, credentials);
    if (socket || open.signal.aborted) return; // The phone woke meanwhile, or has no more use for it.
    onFault(fault);
    schedule(connect, retryMS);
    retryMS = Math.min(2 * retryMS, SLOWEST_RETRY_MS);
  }

  /** @type {Link["send"]} */
  async function send(event, payload = {}, revision) {
    if (socket?.readyState !== WebSocket.OPEN) return failure("link.unsent");
    const ref = ++lastRef;
    socket.send(JSON.stringify({ event, payload, ref, revision }));
    const timeout = setTimeout(giveUp, REPLY_MS);
    const reply = await new Promise((resolve) => waiting.set(ref, resolve));
    clearTimeout(timeout);
    waiting.delete(ref);
    return reply;
  }

  const { signal } = open;
  signal.addEventListener("abort", hangUp);
  // A phone that was locked holds a socket that looks open and is not.
  document.addEventListener("visibilitychange", () => document.hidden || connect(), { signal });
  addEventListener("online", connect, { signal });
  connect();
  return { send, now: () => Date.now() + clockOffset, close: () => open.abort() };
}

/**
 * Makes the reply to an action that got none from the table.
 * @param {string} key
 */
function failure(key) {
  return { ok: false, reason: say(key), key, response: {} };
}

/** @param {{status: string, response: any}} frame */
function replyOf({ status, response }) {
  const ok = status === "ok";
  return { ok, reason: ok ? "" : reasonOf({ body: response }), key: response?.key, response };
}

/**
 * A browser hides why a socket was refused, so this asks the same question over HTTP.
 * @param {string} table
 * @param {Credentials} [credentials]
 */
async function diagnose(table, credentials) {
  const path = `/api/tables/${encodeURIComponent(table)}`;
  const answer = await ask(path, { token: credentials?.token });
  switch (answer.status) {
    case 401:
      credentials?.onRefused();
      return say("link.wrong_key");
    case 404:
      return say("link.no_table", { table });
    case 503:
      return reasonOf(answer);
    default:
      return LOST;
  }
}
