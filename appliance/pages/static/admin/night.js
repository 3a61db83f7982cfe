// The night, in the Chips section: ending it, and booking play with physical chips.

import { chips, signed } from "../parts/chips.js";
import { button, html, labelled, redraw, setText } from "../parts/dom.js";
import { field } from "../parts/form.js";
import { timeOf, worthPicking } from "../parts/nights.js";
import { confirmed } from "../parts/sheet.js";
import { toast } from "../parts/toast.js";
import { actions, badge, hint, openForm, panel, row, rows, select } from "./blocks.js";
import { call, newKey, poll, press } from "./calls.js";

/** @typedef {{id: string, name?: string, chips: number, stopped?: string, tournament?: boolean}} Busy */

/**
 * @typedef {object} Booking
 * @property {number} id
 * @property {string} name
 * @property {string} table
 * @property {number} bought_in
 * @property {number} cashed_out
 * @property {boolean} cancelled
 */

const NIGHT = "/admin/ledger/night";
const AMOUNT = { type: "number", min: 0, inputmode: "numeric", required: "" };

/** @param {Busy} table */
function drawBusy({ id, name, chips: amount, stopped, tournament }) {
  if (tournament) {
    const wait = stopped
      ? `${stopped}. Remove it under Tournaments to refund its entries.`
      : "The night ends when this tournament has finished, or you cancel it.";
    return row(name || id, wait, badge(stopped ? "bad" : "warn", `${chips(amount)} in the pool`));
  }
  const why = stopped
    ? `${stopped}. Void it under Tables to give its chips back.`
    : "Everyone is cashed out when the hand in play is over.";
  return row(name || id, why, badge(stopped ? "bad" : "warn", `${chips(amount)} on the table`));
}

/**
 * Makes the button that ends the night, and the list of what that is waiting for.
 * @param {AbortSignal} leaving
 */
export function createNightEnd(leaving) {
  let waiting = false;
  async function end() {
    const consequence =
      "Everyone is cashed out once the hands in play are over. " +
      "Tonight’s results are kept, and a new night starts from zero.";
    if (!(await confirmed("End the night?", consequence, "End the night"))) return;
    const { ok, body } = await press("POST", NIGHT, { cash_out: true });
    if (ok && !body?.ending) toast("A new night has begun", "notice");
  }
  function goOn() {
    waiting = false;
    press("DELETE", NIGHT);
  }
  const ask = button("button end-night", end, "End the night");
  const tables = rows("");
  const root = html(
    "div",
    { class: "block night-end", role: "status" },
    hint("The night is ending. The new one starts when these tables have no chips:"),
    tables,
    actions(button("button", goOn, "Do not start a new night")),
  );
  root.hidden = true;
  poll(NIGHT, leaving, (/** @type {{ending: boolean, tables: Busy[]}} */ progress) => {
    if (waiting && !progress.ending) toast("A new night has begun", "notice");
    waiting = progress.ending;
    root.hidden = !waiting;
    ask.hidden = waiting;
    redraw(tables, progress.tables, () => progress.tables.map(drawBusy));
  });
  return { button: ask, root };
}

/**
 * @param {{key: string, name?: string}[]} people
 * @param {string} night its id, or "" for tonight
 */
function book(people, night) {
  if (people.length === 0) {
    toast("There is nobody to book yet. Have the players sign in, or seat them by name");
    return;
  }
  const key = newKey();
  const options = people.map((account) => ({
    value: account.key.replace("USER:", ""),
    label: account.name ?? account.key,
  }));
  const fields = [
    select("Player", "player_id", options),
    field("Bought in", { ...AMOUNT, name: "bought_in" }),
    field("Cashed out", { ...AMOUNT, name: "cashed_out" }),
  ];
  openForm("Book a result", "Book", fields, (values) =>
    call("POST", "/admin/ledger/book", {
      player_id: values.player_id,
      bought_in: Number(values.bought_in),
      cashed_out: Number(values.cashed_out),
      night: night ? Number(night) : null,
      key,
    }),
  );
}

/** @param {Booking} booking */
function drawBooking({ id, name, table, bought_in, cashed_out, cancelled }) {
  const who = name || "The house";
  const where = table ? ` · at ${table}` : "";
  const facts = `Bought in ${chips(bought_in)} · cashed out ${chips(cashed_out)}${where}`;
  if (cancelled) return row(who, facts, badge("plain", "Cancelled"));
  async function cancel() {
    const consequence = `${facts}. It is taken out of the night’s results.`;
    if (!(await confirmed(`Cancel the booking for ${who}?`, consequence, "Take it out"))) return;
    press("DELETE", `/admin/ledger/bookings/${id}`);
  }
  const net = html("b", { class: "figure" }, signed(cashed_out - bought_in));
  const undo = labelled(button("button", cancel, "Cancel"), `Cancel the booking for ${who}`);
  return row(who, facts, net, undo);
}

/** @param {number} offBy */
function describeBooks(offBy) {
  if (offBy === 0) return "";
  const way = offBy > 0 ? "more" : "fewer";
  return `The books are off: ${chips(Math.abs(offBy))} ${way} chips came out than were bought in.`;
}

/**
 * Makes the panel that lists a night's bookings, and adds to them.
 * @param {() => {key: string, name?: string}[]} people
 * @param {AbortSignal} leaving
 */
export function createBookings(people, leaving) {
  const nights = html("select", { name: "night" });
  const books = html("p", { class: "refusal books", role: "status" });
  const list = rows("Nothing is booked for this night.");
  let watching = new AbortController();
  function watch() {
    watching.abort();
    watching = new AbortController();
    const query = `?night=${nights.value}`;
    poll(`/admin/ledger/bookings${query}`, watching.signal, ({ bookings }) =>
      redraw(list, bookings, () => bookings.map(drawBooking)),
    );
    poll(`/api/ledger${query}`, watching.signal, (night) => {
      setText(books, describeBooks(night.off_by));
      if (!night.ended_at) listNights(night.id);
    });
  }
  let listed = -1;
  /** @param {number} tonight */
  async function listNights(tonight) {
    if (tonight === listed) return;
    const { ok, body } = await call("GET", "/api/nights");
    if (!ok) return;
    listed = tonight;
    const options = worthPicking(body.nights).map(
      (night) => new Option(timeOf(night), night.ended_at ? `${night.id}` : ""),
    );
    nights.replaceChildren(...options);
  }
  nights.addEventListener("change", watch);
  leaving.addEventListener("abort", () => watching.abort());
  watch();
  return panel(
    "Physical chips",
    hint("A booking counts in the night’s results and debts, and moves no balance."),
    html("label", { class: "field" }, html("span", {}, "Night"), nights),
    actions(button("button book", () => book(people(), nights.value), "Book a result")),
    books,
    list,
  );
}
