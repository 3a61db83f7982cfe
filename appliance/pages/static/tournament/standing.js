// Where a player stands in a tournament, with what they can do about it.

import { chips } from "../parts/chips.js";
import { button, html, link, redraw } from "../parts/dom.js";
import { confirmed } from "../parts/sheet.js";
import { say } from "../parts/words.js";
import { describeBuyIn, isUnderWay, tablePage } from "./view.js";

/** @import { Entrant, View } from "./view.js" */
/** @typedef {(event: string, payload?: object) => unknown} Act sends the tournament an event */

/** @param {Act} act */
export function createStanding(act) {
  const root = html("section", { class: "panel standing column", "aria-live": "polite" });
  return {
    root,
    /** @param {View} view */
    show(view) {
      const { you, status, cancelled, entry_open, settings } = view;
      const moved = view.moves.some(({ player_id }) => player_id === you?.player_id);
      root.classList.toggle("moved", moved);
      const facts = [you, status, cancelled, entry_open, settings, moved];
      redraw(root, facts, () => draw(view, moved, act));
    },
  };
}

/** @param {string} heading @param {string} [words] */
export function tell(heading, words) {
  return [html("h2", {}, heading), words ? html("p", { class: "hint" }, words) : ""];
}

/**
 * @param {View} view
 * @param {boolean} moved
 * @param {Act} act
 */
function draw(view, moved, act) {
  const { you } = view;
  if (view.cancelled) return tell(say("clock.cancelled"), say("clock.refunded"));
  if (!you) return drawEntry(view, act);
  if (view.status === "registering") {
    const withdraw = async () => {
      const verb = say("entrant.withdraw");
      if (await confirmed(say("entrant.ask_withdraw"), say("entrant.withdraw_help"), verb)) {
        act("withdraw");
      }
    };
    const leave = button("button withdraw", withdraw, say("entrant.withdraw"));
    return [...tell(say("entrant.entered"), say("entrant.wait_for_draw")), leave];
  }
  const where = you.place === null ? drawSeat(view, you, moved) : drawPlace(view, you);
  return [...where, ...drawPurchases(view, act)];
}

/** @param {View} view @param {Act} act */
function drawEntry({ status, entry_open, play, settings }, act) {
  if (status === "finished") return tell(say("clock.finished"));
  if (!entry_open) return tell(say("entrant.closed"));
  const enter = button("button primary register", () => act("register"), say("entrant.register"));
  const how = settings.buy_in > 0 ? say(`entrant.pay.${play}`) : "";
  return [...tell(describeBuyIn(settings), how), enter];
}

/** @param {View} view @param {Entrant} you @param {boolean} moved */
function drawSeat({ play }, { table, table_number, seat }, moved) {
  if (table === null) return tell(say("entrant.finding_seat"));
  const figure = (/** @type {string} */ term, /** @type {number | null} */ value) =>
    html("div", {}, html("dt", {}, term), html("dd", {}, `${value}`));
  const figures = [figure(say("common.table"), table_number), figure(say("entrant.seat"), seat)];
  return [
    ...tell(say(moved ? "entrant.new_seat" : "entrant.your_seat")),
    html("dl", { class: "your-seat" }, ...figures),
    play === "phones" ? link("button primary to-table", tablePage(table), say("entrant.play")) : "",
  ];
}

/** @param {View} view @param {Entrant} you */
function drawPlace(view, you) {
  const prize = you.prize > 0 ? html("p", { class: "won" }, describePrize(view, you)) : "";
  return [...tell(describeFinish(view, you)), prize];
}

/** @param {View} view @param {Entrant} you */
export function describeFinish({ entries }, { place }) {
  return place === 1 ? say("entrant.won") : say("entrant.finished", { place, entries });
}

/** @param {View} view @param {Entrant} you */
export function describePrize(view, { prize }) {
  const key = view.play === "phones" && isUnderWay(view) ? "entrant.prize_due" : "entrant.prize";
  return say(key, { amount: chips(prize) });
}

/**
 * Draws the buttons for a rebuy and the add-on. With real chips the host sells them.
 * @param {View} view
 * @param {Act} act
 */
export function drawPurchases({ you, play, settings }, act) {
  if (!you) return [];
  if (play === "physical") {
    const out = you.may_rebuy && you.place !== null;
    return out ? [html("p", { class: "hint" }, say("entrant.ask_host"))] : [];
  }
  return /** @type {const} */ (["rebuy", "add_on"])
    .filter((kind) => you[`may_${kind}`])
    .map((kind) => {
      const [amount, cost] = [chips(settings[`${kind}_chips`]), chips(settings[`${kind}_cost`])];
      const verb = say(`entrant.buy.${kind}`);
      const price = say("entrant.price", { amount, cost });
      const payload = kind === "rebuy" ? { rebuys: you.rebuys } : {};
      const buy = async () => (await confirmed(verb, price, verb)) && act(kind, payload);
      return button(`button buy ${kind} ${you.place === null ? "" : "primary"}`, buy, verb);
    });
}
