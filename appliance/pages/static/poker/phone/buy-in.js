// Bringing chips from a player's account to the table: to take a seat, or to top up.

import { reasonOf } from "../../parts/api.js";
import { chips } from "../../parts/chips.js";
import { html, redraw, setText } from "../../parts/dom.js";
import { createForm } from "../../parts/form.js";
import { askAs } from "../../parts/player.js";
import { openSheet } from "../../parts/sheet.js";
import { say } from "../../parts/words.js";
import { seatAt, suggestedTopUp } from "../betting.js";
import { createAmount } from "./amount.js";

/** @import { BettingView } from "../frames.js" */
/** @import { Phone } from "../../parts/phone.js" */

/** The admin may grant chips while a player is looking at their balance. */
const RECHECK_MS = 3000;

/**
 * Makes the panel for a player who has no seat.
 * @param {Phone} phone
 */
export function createBuyIn(phone) {
  const balance = html("a", { class: "balance", href: "/ledger" });
  const body = html("div");
  const header = html("header", {}, html("h2", {}, say("buy_in.title")), balance);
  const root = html("section", { class: "panel buy-in column", hidden: "" }, header, body);
  /** @type {BettingView} */
  let view;
  /** @type {number | undefined} */
  let funds;
  let timer = 0;

  async function checkFunds() {
    const answer = await askAs(phone.player, "/api/me");
    clearTimeout(timer);
    if (root.hidden) return;
    if (answer.status === 200) funds = answer.body.balance;
    timer = setTimeout(checkFunds, RECHECK_MS);
    draw();
  }

  function draw() {
    const known = funds;
    const bar = barToBuying(view) || (view.open_seat === null && say("buy_in.full"));
    balance.hidden = view.chips === "physical";
    setText(balance, known === undefined ? "" : say("buy_in.balance", { amount: chips(known, 9) }));
    redraw(body, [known, bar, view.buy_in], () => {
      if (bar) return [html("p", {}, bar)];
      if (known === undefined) return [];
      const join = (/** @type {number} */ buy_in) =>
        phone.act("join", { buy_in, seat: chosenSeat(view) });
      return [drawPurchase("join", view, view.buy_in, known, join)];
    });
  }

  return {
    root,
    /** @param {BettingView} next */
    show(next) {
      view = next;
      const wanted = !view.tournament && !seatAt(view) && !view.you?.waiting && !view.you?.asked;
      if (wanted && root.hidden) {
        funds = undefined;
        checkFunds();
      }
      root.hidden = !wanted;
      if (wanted) draw();
    },
  };
}

/**
 * Says why the table would sell the viewer no chips, or returns "".
 * @param {BettingView} view
 */
function barToBuying(view) {
  const { asked, top_up, max_top_up } = view.you ?? {};
  if (view.chips === "physical") return say("buy_in.ask_dealer");
  if (view.cashing_out) return say("buy_in.closing");
  if (asked) return say("buy_in.asked", { amount: chips(asked) });
  if (top_up) return say("prompt.top_up_coming", { amount: chips(top_up) });
  return seatAt(view) && !max_top_up ? say("buy_in.stack_full") : "";
}

/**
 * Returns the seat that Quick Seat chose, unless someone has taken it since.
 * @param {BettingView} view
 */
function chosenSeat(view) {
  const seat = Number(new URLSearchParams(location.search).get("seat"));
  const free = seat >= 1 && seat <= view.max_seats && !seatAt(view, seat);
  return free && view.waiting.length === 0 ? seat : undefined;
}

/**
 * Opens the sheet that adds to a player's stack.
 * @param {Phone} phone
 * @param {BettingView} view
 */
export async function openTopUp(phone, view) {
  const title = say("buy_in.top_up");
  const bar = barToBuying(view);
  if (bar) return void openSheet(title, html("p", {}, bar));
  const answer = await askAs(phone.player, "/api/me");
  if (answer.status !== 200) return void openSheet(title, html("p", {}, reasonOf(answer)));
  const suggested = suggestedTopUp(view, seatAt(view)?.stack ?? 0);
  const limits = { min: 1, max: view.you?.max_top_up ?? 0, suggested };
  const form = drawPurchase("add", view, limits, answer.body.balance, async (amount) => {
    if ((await phone.act("top_up", { amount })).ok) sheet.close();
  });
  const words = say("buy_in.top_up.hint", { amount: chips(answer.body.balance) });
  const sheet = openSheet(title, html("p", {}, words), form);
}

/**
 * Draws the form that buys chips, or says why none can be bought.
 * @param {"join" | "add"} purpose
 * @param {BettingView} view
 * @param {BettingView["buy_in"]} limits
 * @param {number} funds
 * @param {(amount: number) => Promise<unknown>} buy
 */
function drawPurchase(purpose, { big_blind }, { min, max, suggested }, funds, buy) {
  if (funds < min) return html("p", {}, say("buy_in.too_few", { amount: chips(min) }));
  const verb = say(`buy_in.verb.${purpose}`);
  const amount = createAmount(say("buy_in.amount"), () => {
    const value = amount.value();
    const send = form.querySelector("[type=submit]");
    const words = value ? say(`buy_in.verb_amount.${purpose}`, { amount: chips(value) }) : verb;
    if (send) setText(send, words);
  });
  const form = createForm(verb, [amount.root], async () => {
    await buy(amount.value() ?? 0);
    return ""; // A refusal has been shown already.
  });
  const most = Math.min(max, funds);
  const depths = [50, 100, 200].map((count) => ({
    name: say("buy_in.blinds", { count }),
    amount: count * big_blind,
  }));
  const shortcuts = [...depths, { name: say("buy_in.max"), amount: most }];
  amount.offer({ min, max: most, step: big_blind, shortcuts }, suggested);
  return form;
}
