// The Chips section: balances, grants and corrections, and the night.

import { chips } from "../parts/chips.js";
import { button, html, link, redraw } from "../parts/dom.js";
import { choice, field } from "../parts/form.js";
import { actions, hint, openForm, panel, row, rows, select } from "./blocks.js";
import { call, newKey, poll } from "./calls.js";
import { createBookings, createNightEnd } from "./night.js";

/** @typedef {{key: string, type: string, balance: number, name?: string}} Account */

const AMOUNT = { name: "amount", type: "number", min: 1, inputmode: "numeric", required: "" };
const MEMO = { name: "memo", maxlength: 200, autocomplete: "off" };
const MISTAKES = [
  { value: "payout", label: "A wrong payout", help: "Changes tonight’s results and debts" },
  { value: "other", label: "Something else", help: "Changes only the balances" },
];

/** @param {Account} account */
function nameOf({ key, type, name }) {
  if (type === "ESCROW") return `On table ${key.slice(key.indexOf(":") + 1)}`;
  if (key === "GENESIS") return "Out of the room";
  return key === "TREASURY" ? "The house’s bankroll" : name || key;
}

/**
 * Asks for a transfer. It has one key however often it is sent, so a lost answer cannot double it.
 * @param {"grant" | "correction"} kind
 * @param {string} title
 * @param {string} verb
 * @param {Node[]} fields
 * @param {(values: Record<string, string>) => object} more the rest of the request
 */
function transfer(kind, title, verb, fields, more) {
  const key = newKey();
  openForm(title, verb, fields, (values) =>
    call("POST", `/admin/ledger/${kind}`, {
      ...more(values),
      amount: Number(values.amount),
      memo: values.memo,
      key,
    }),
  );
}

/** @param {Account} account */
function grant(account) {
  const fields = [
    field("Chips", AMOUNT),
    field("Note (optional)", MEMO, "The ledger shows it to everyone."),
  ];
  transfer("grant", `Grant to ${nameOf(account)}`, "Grant", fields, () => ({ to: account.key }));
}

/** @param {Account[]} accounts */
function correct(accounts) {
  const options = accounts
    .filter(({ key, type }) => type === "USER" || key === "TREASURY" || key === "GENESIS")
    .map((account) => ({ value: account.key, label: nameOf(account) }));
  const fields = [
    choice("What went wrong", "mistake", MISTAKES, "payout"),
    select("From", "from", options),
    select("To", "to", options),
    field("Chips", AMOUNT),
    field("What it puts right", { ...MEMO, required: "" }),
  ];
  transfer("correction", "Correct a mistake", "Move the chips", fields, (values) => ({
    from: values.from,
    to: values.to,
    in_results: values.mistake === "payout",
  }));
}

/** @param {Account} account */
function drawAccount(account) {
  const give = button("button", () => grant(account), "Grant");
  give.ariaLabel = `Grant to ${nameOf(account)}`;
  const balance = html("b", { class: "figure" }, chips(account.balance));
  return row(nameOf(account), "", balance, account.type === "ESCROW" ? "" : give);
}

/** @type {import("./sections.js").Section["open"]} */
export function chipsSection(root, leaving) {
  /** @type {Account[]} */
  let accounts = [];
  const players = rows("Nobody has signed in on a phone yet.");
  const house = rows("The house has no chips.");
  const csv = { class: "button", href: "/admin/ledger.csv", download: "" };
  const end = createNightEnd(leaving);
  const people = () => accounts.filter(({ type }) => type === "USER");
  const buttons = actions(
    link("button", "/ledger", "Tonight’s results"),
    link("button", "/ledger/nights", "All nights"),
    button("button", () => correct(accounts), "Correct a mistake"),
    end.button,
    html("a", csv, "Every transfer, as CSV"),
  );
  const rule = hint("Nothing is ever edited: a mistake is put right by a new transfer.");
  root.append(
    panel("Players", players),
    panel("The night", rule, buttons, end.root),
    createBookings(people, leaving),
    panel("The house", house),
  );
  poll("/admin/ledger?open", leaving, (/** @type {{accounts: Account[]}} */ ledger) => {
    accounts = ledger.accounts.sort((a, b) => nameOf(a).localeCompare(nameOf(b)));
    const rest = accounts.filter(
      (a) => a.key === "TREASURY" || (a.type === "ESCROW" && a.balance > 0),
    );
    redraw(players, people(), () => people().map(drawAccount));
    redraw(house, rest, () => rest.map(drawAccount));
  });
}
