// The Decks section: registering, checking, mending and exporting decks, and the command cards.

import { address } from "../parts/api.js";
import { button, html, redraw } from "../parts/dom.js";
import { choice, field } from "../parts/form.js";
import { confirmed } from "../parts/sheet.js";
import { toast } from "../parts/toast.js";
import { actions, badge, hint, openForm, panel, row, rows, select } from "./blocks.js";
import { call, poll, press } from "./calls.js";
import { placeOf, placeTitle, serial } from "./places.js";
import { COMMANDS, createTaskPanel, startTask } from "./task.js";

/** @typedef {{name: string, cards: number, read_only: boolean, overridden: boolean}} Deck */
/** @typedef {{uid: string, command: string}} CommandCard */
/** @typedef {import("./task.js").Setup} Setup */

const FULL = 52;
const RANKS = "A 2 3 4 5 6 7 8 9 10 J Q K".split(" ").map((value) => ({ value, label: value }));
const SUITS = ["Spades", "Hearts", "Diamonds", "Clubs"].map((label) => ({
  value: label.charAt(0),
  label,
}));

/**
 * Asks for a task's particulars and its antenna, and starts it.
 * @param {Setup} setup
 * @param {string} title
 * @param {Node[]} fields
 * @param {(values: Record<string, string>) => object} order
 */
function askAndStart({ antennas, tables }, title, fields, order) {
  const options = antennas.map((a) => {
    const table = a.table && tables.length > 1 ? ` at ${a.table}` : "";
    return { value: `${a.id}`, label: `${placeTitle(placeOf(a))}${table}: ${serial(a)}` };
  });
  const where = select("Scan on", "antenna", [{ value: "0", label: "Any antenna" }, ...options]);
  openForm(title, "Start", [...fields, where], (values) =>
    startTask({ ...order(values), antenna: Number(values.antenna) }),
  );
}

/** @param {Setup} setup */
function register(setup) {
  const name = { name: "deck", required: "", maxlength: 40, autocomplete: "off" };
  const fields = [
    field("Name", name, "Such as the colour of its back."),
    hint("Sort it first: spades, hearts, diamonds, clubs, each from ace and two up to king."),
  ];
  askAndStart(setup, "Register a deck", fields, ({ deck }) => ({ kind: "deck", deck }));
}

/**
 * @param {Setup} setup
 * @param {string} deck
 */
function replace(setup, deck) {
  const fields = [select("Rank", "rank", RANKS), choice("Suit", "suit", SUITS, "S")];
  askAndStart(setup, `Replace a card of ${deck}`, fields, ({ rank, suit }) => ({
    kind: "replace",
    deck,
    card: `${rank}${suit}`,
  }));
}

/** @param {string} deck */
function swap(deck) {
  const cards = SUITS.flatMap((suit) =>
    RANKS.map(({ value }) => ({ value: value + suit.value, label: `${value} of ${suit.label}` })),
  );
  const options = [{ value: "", label: "Choose a card" }, ...cards];
  const fields = [
    hint("For two cards that were scanned in the wrong order, so that each shows as the other."),
    select("One card", "one", options),
    select("The other", "other", options),
  ];
  const name = (/** @type {unknown} */ card) => cards.find(({ value }) => value === card)?.label;
  const form = openForm(`Swap two cards of ${deck}`, "Swap", fields, async ({ one, other }) => {
    const answer = await call("POST", "/admin/decks/swap", { deck, cards: [one, other] });
    if (answer.ok) {
      form.closest("dialog")?.close(); // or it would take the toast with it
      toast(`The ${name(one)} and the ${name(other)} are swapped`, "notice");
    }
    return answer;
  });
}

/** @param {string} deck */
async function remove(deck) {
  const consequence = "Its cards will be unknown until they are registered again.";
  if (await confirmed(`Delete deck ${deck}?`, consequence, "Delete")) {
    press("DELETE", `/admin/decks?name=${encodeURIComponent(deck)}`);
  }
}

/**
 * @param {Setup} setup
 * @param {Deck} deck
 */
function drawDeck(setup, { name: deck, cards, read_only, overridden }) {
  const discard = button("button", () => remove(deck), "Delete");
  if (overridden) return row(deck, "Stored here", badge("warn", "Not in use"), discard);
  const resume = () => askAndStart(setup, `Go on with ${deck}`, [], () => ({ kind: "deck", deck }));
  const check = () => press("POST", "/admin/task", { kind: "check", deck });
  const file = address(`/admin/decks.yaml?name=${encodeURIComponent(deck)}`);
  const mend =
    cards < FULL
      ? button("button primary", resume, "Go on")
      : button("button replace", () => replace(setup, deck), "Replace a card");
  const size = cards < FULL ? `${cards} of ${FULL} cards` : `${FULL} cards`;
  return row(
    deck,
    read_only ? `${size} · set in the config file` : size,
    button("button check", check, "Check"),
    read_only ? "" : mend,
    read_only ? "" : button("button swap", () => swap(deck), "Swap two cards"),
    html("a", { class: "button", href: file.href, download: "" }, "Export"),
    read_only ? "" : discard,
  );
}

/** @param {Setup} setup */
function addCommand(setup) {
  const commands = Object.entries(COMMANDS).map(([value, label]) => ({ value, label }));
  const fields = [select("It means", "command", commands)];
  askAndStart(setup, "Add a command card", fields, ({ command }) => ({ kind: "command", command }));
}

/** @param {CommandCard} card */
function drawCommand({ uid, command }) {
  const discard = () => press("DELETE", `/admin/command-cards/${uid}`);
  const name = COMMANDS[command] ?? command;
  return row(name, html("code", {}, uid), button("button", discard, "Delete"));
}

/** @type {import("./sections.js").Section["open"]} */
export function decksSection(root, leaving) {
  const clashes = html("div", { class: "block clashes" });
  const deckList = rows("There is no deck yet.");
  const commandList = rows("There are none yet.");
  const newDeck = button("button primary register", () => register(setup), "Register a deck");
  const newCommand = button("button add-command", () => addCommand(setup), "Add a command card");
  const use = hint("The dealer taps one on the muck antenna, and needs no screen.");
  const panels = html(
    "div",
    { class: "blocks" },
    panel("Playing cards", clashes, deckList, actions(newDeck)),
    panel("Command cards", use, commandList, actions(newCommand)),
  );
  const { root: taskPanel, setup } = createTaskPanel(leaving, ({ task }) => {
    panels.hidden = task?.done === false;
  });
  root.append(taskPanel, panels);
  /** @param {{decks: Deck[], command_cards: CommandCard[], warnings: string[]}} body */
  function show({ decks, command_cards, warnings }) {
    redraw(clashes, warnings, () => warnings.map((text) => html("p", {}, `${text}.`)));
    redraw(deckList, decks, () => decks.map((deck) => drawDeck(setup, deck)));
    redraw(commandList, command_cards, () => command_cards.map(drawCommand));
  }
  poll("/admin/decks", leaving, show, 1000);
}
