// Where the operator of a table with real chips enters every player's moves, by touch or by key.

import { chips } from "../parts/chips.js";
import { button, html, labelled, setText, stepper } from "../parts/dom.js";
import { say } from "../parts/words.js";
import { seatAt } from "../poker/betting.js";
import { drawKey, drawLegend, listenToKeys } from "./keys.js";
import { giveButton } from "./stacks.js";

/** @import { BettingView } from "../poker/frames.js" */
/** @import { Send } from "./link.js" */

/**
 * No move is taken for this long after the turn has passed. A doubled press, or a fold that the
 * muck has just entered, would otherwise be the next player's.
 */
const SETTLE_MS = 350;
const MOST_DIGITS = 12;

/**
 * @param {object} page
 * @param {Send} page.send for the hand that is on show
 * @param {(text: string, refused: boolean) => void} page.tell
 * @param {(seat: number) => void} page.openSeat
 */
export function createDesk({ send, tell, openSeat }) {
  /** @type {BettingView} */
  let view;
  let typed = "";
  let decision = "";
  let armed = false;
  let timer = 0;
  let toggled = 0;
  const turn = html("h2", { class: "clipped", role: "status" });
  const figure = html("b");
  const range = html("small");
  const fold = createControl("move fold", "F", () => enter("fold"));
  const call = createControl("move call", "C", () => enter(legal("check") ? "check" : "call"));
  const raise = createControl("move raise primary", "R", () => raiseTo(size()));
  const most = createControl("move most", "A", betMost);
  const undo = createControl("undo-move", "U", undoMove);
  const digits = [..."1234567890", "00"].map((d) => stepper("button", () => type(typed + d), d));
  const erase = stepper("button", () => type(typed.slice(0, -1)), "←");
  const root = html(
    "section",
    { class: "desk", "aria-label": say("desk.title"), hidden: "" },
    html("header", {}, turn, html("output", {}, range, figure)),
    html("div", { class: "keypad" }, ...digits, labelled(erase, say("desk.erase"))),
    html("div", { class: "buttons" }, fold.root, call.root, raise.root, most.root),
    undo.root,
    drawLegend(),
  );

  /** @type {Record<string, () => void>} */
  const keys = {
    f: fold.press,
    c: call.press,
    r: raise.press,
    a: most.press,
    u: undo.press,
    p: togglePause,
    s: () => withTypedSeat(openSeat),
    b: () => withTypedSeat(placeButton),
    backspace: () => type(typed.slice(0, -1)),
    escape: () => type(""),
  };
  listenToKeys((key) => {
    const digit = /^\d$/.test(key) && (() => type(typed + key));
    // The second of a doubled Enter must not press whichever button has the focus.
    const act = digit || (key === "enter" && (typed || !armed) ? raise.press : keys[key]);
    if (root.hidden || !act) return false;
    act();
    return true;
  });

  /** @param {string} type */
  function legal(type) {
    return view.felt?.guest_turn?.legal_actions.find((move) => move.type === type);
  }

  /** Returns what was typed, or else the smallest raise. */
  function size() {
    return Number(typed) || (legal("raise")?.min ?? 0);
  }

  /** @param {string} text */
  function type(text) {
    typed = text.replace(/^0+/, "").slice(0, MOST_DIGITS);
    draw();
  }

  /** @param {(seat: number) => void} act */
  function withTypedSeat(act) {
    const seat = Number(typed);
    type("");
    if (seat >= 1 && seat <= view.max_seats) act(seat);
    else tell(say("desk.which_seat", view), true);
  }

  /** @param {number} number */
  function placeButton(number) {
    const seat = seatAt(view, number);
    if (seat) giveButton(seat, send);
    else tell(say("felt.empty_seat", { seat: number }), true);
  }

  /** @param {number} to */
  function raiseTo(to) {
    const { min = to, max = to } = legal("raise") ?? {};
    if (to >= min && to <= max) return enter("raise", { to });
    type("");
    tell(say("desk.out_of_range", { to: chips(to), min: chips(min), max: chips(max) }), true);
  }

  function betMost() {
    return callsAllIn() ? enter("call") : enter("raise", { to: legal("raise")?.max });
  }

  function actor() {
    return seatAt(view, view.felt?.guest_turn?.seat);
  }

  function callsAllIn() {
    const owed = legal("call")?.amount;
    return owed !== undefined && owed === actor()?.stack;
  }

  /** @param {string} event @param {object} [payload] */
  function enter(event, payload) {
    if (legal(event)) sendOnce(event, { ...payload, seat: actor()?.seat });
    else tell(actor() ? say("desk.cannot_raise", actor()) : say("desk.no_turn"), true);
  }

  function togglePause() {
    const doubled = performance.now() - toggled < SETTLE_MS;
    toggled = performance.now();
    if (!doubled) send("", view.paused ? "resume" : "pause");
  }

  function undoMove() {
    if (view.undo_move) sendOnce("undo_move", { actions: view.undo_move.actions });
    else tell(say("poker.physical.no_undo"), true);
  }

  /**
   * Sends an event, and takes no other until the table has refused it or shown what came of it.
   * @param {string} event
   * @param {object} payload
   */
  async function sendOnce(event, payload) {
    if (!armed) return tell(say("desk.too_soon"), true);
    armed = false;
    type("");
    await send("", event, payload);
    if (!armed && !timer) settle();
  }

  function settle() {
    armed = false;
    clearTimeout(timer);
    timer = setTimeout(() => {
      [armed, timer] = [true, 0];
      draw();
    }, SETTLE_MS);
  }

  function draw() {
    const own = actor();
    const { min, max } = legal("raise") ?? {};
    const owed = legal("call")?.amount;
    const everything = own && own.stack + own.bet;
    const opens = own && view.seats.every((seat) => seat.bet === 0);
    const to = max && size();
    const verb = opens ? "bet" : to ? "raise_to" : "raise";
    const largest = callsAllIn() ? everything : max;
    root.classList.toggle("due", !!own);
    setText(turn, own ? say("dealer.guest_turn", own) : say("desk.no_turn"));
    setText(range, min && max ? say("desk.range", { min: chips(min), max: chips(max) }) : "");
    setText(figure, typed && chips(Number(typed)));
    fold.show(say("move.fold"), "", armed && !!legal("fold"));
    call.show(owed ? say("move.call") : say("move.check"), sum(owed), armed && !!own);
    raise.show(say(`move.${verb}`), sum(to), armed && !!to);
    const capped = largest && largest !== everything;
    most.show(capped ? say("desk.most") : say("move.all_in"), sum(largest), armed && !!largest);
    const last = view.undo_move?.text;
    undo.show(say("dealer.undo"), last ?? say("dealer.nothing_to.undo"), armed && !!last);
  }

  return {
    root,
    /** @param {BettingView} next */
    show(next) {
      // A size that is half typed outlasts a fold by the muck, but not its hand.
      if (next.game_id !== view?.game_id) typed = "";
      view = next;
      root.hidden = view.chips !== "physical" || !view.felt;
      const now = JSON.stringify([view.felt?.guest_turn, view.undo_move]);
      if (now !== decision) settle();
      decision = now;
      draw();
    },
  };
}

/** @param {number} [amount] */
function sum(amount) {
  return amount ? chips(amount, 6) : "";
}

/**
 * Makes a button with its key on it. The key calls `press` even while the button is disabled, so
 * that the operator is told why nothing was entered.
 * @param {string} classes
 * @param {string} key
 * @param {() => void} press
 */
function createControl(classes, key, press) {
  const verb = html("span");
  const detail = html("b");
  const root = button(`button ${classes}`, press, drawKey(key), verb, " ", detail);
  root.setAttribute("aria-keyshortcuts", key);
  return {
    root,
    press,
    /** @param {string} label @param {string} more @param {boolean} enabled */
    show(label, more, enabled) {
      setText(verb, label);
      setText(detail, more);
      root.disabled = !enabled;
    },
  };
}
