// The panel of the room's set-up task: what to put where, how far it has come, and its buttons.

import { cardName, drawBack, drawCard, drawTile } from "../parts/card.js";
import { button, html, redraw, setText } from "../parts/dom.js";
import { confirmed } from "../parts/sheet.js";
import { drawReceptions } from "./antenna-test.js";
import { actions, hint, row, rows } from "./blocks.js";
import { call, poll, press, room } from "./calls.js";
import { drawMap, placeName, placeOf, serial } from "./places.js";

/** @import { Face } from "../parts/card.js" */
/** @import { Antenna, Place } from "./places.js" */
/** @typedef {{id: string, hand_in_play: boolean, only_seats?: number}} Table */

/**
 * @typedef {object} Task
 * @property {"antennas" | "deck" | "replace" | "check" | "command" | "test"} kind
 * @property {boolean} done
 * @property {number} count
 * @property {number} total
 * @property {string[]} steps
 * @property {string} message
 * @property {string} [table]
 * @property {number} [seats]
 * @property {boolean} [second_board]
 * @property {boolean} [no_board]
 * @property {Place} [place]
 * @property {number} [antenna]
 * @property {string} [deck]
 * @property {Face} [next_card]
 * @property {Face[]} [missing]
 * @property {string} [command]
 * @property {import("./antenna-test.js").Reception[]} [antennas]
 */

/** @typedef {{task: Task | null, tables: Table[], antennas: Antenna[], awaited: Antenna[]}} Setup */

// A scan must show before the hand reaches for the next card.
const FOLLOW_MS = 300;

/** @type {Record<string, string>} */
export const COMMANDS = {
  next_hand: "Next hand",
  show_hands: "Show hands",
  misdeal: "Misdeal",
  undo: "Undo",
  redo: "Redo",
  run_it_twice: "Run it twice",
  holdem: "Play Hold’em",
  short_deck: "Play short deck",
  omaha: "Play Omaha",
  omaha5: "Play five-card Omaha",
  omaha6: "Play six-card Omaha",
  omaha_hi_lo: "Play Omaha hi-lo",
  omaha5_hi_lo: "Play five-card Omaha hi-lo",
};

/** @type {Record<string, string[]>} */
const STEPS = { antennas: ["skip", "undo", "another"], deck: ["undo"], test: ["reset"] };

/**
 * Starts a task, for a form.
 * @param {object} order
 */
export function startTask(order) {
  return call("POST", "/admin/task", order);
}

/**
 * Returns a task's title, its prompt, and what it says once it is done.
 * @param {Task} task
 */
function wordsOf({ kind, table, deck, place, next_card, command }) {
  const card = next_card ? `the ${cardName(next_card)}` : "";
  const order = `“${COMMANDS[command ?? ""]}”`;
  const where = place ? placeName(place) : "";
  const [title, prompt, done] = {
    antennas: [`Antennas of table ${table}`, `Put a card on ${where}`, "The table is set"],
    deck: [`Registering deck ${deck}`, `Scan ${card}`, "All 52 cards are registered"],
    replace: [`Mending deck ${deck}`, `Scan the new card for ${card}`, "The card is replaced"],
    check: [`Checking deck ${deck}`, "Scan every card, in any order", "All 52 cards are there"],
    command: ["A new command card", `Scan a spare tag for ${order}`, `That tag now means ${order}`],
    test: [`Testing table ${table}`, "Lay a card on each antenna", "A deal has ended the test"],
  }[kind];
  return { title: title ?? "", prompt: prompt ?? "", done: done ?? "" };
}

/**
 * @param {Task} task
 * @param {Antenna[]} antennas
 */
function helpOf(task, antennas) {
  const chosen = antennas.find(({ id }) => id === task.antenna);
  if (task.done) return task.kind === "command" ? "Label it, and tap it on the muck." : "";
  if (task.kind === "antennas") return "Any card will do, registered or not.";
  if (task.kind === "test") {
    if (!task.antennas) return "No antenna has been heard from yet.";
    return "Slide it about to find the edges. Use one or two cards: more can start a hand.";
  }
  if (chosen) return `Use ${serial(chosen)}, which is ${placeName(placeOf(chosen))}.`;
  if (task.kind !== "check") return "Use any antenna, one card at a time.";
  const named = task.missing ? "Still missing:" : "The missing cards are named from half-way.";
  return `Use any antenna but a seat’s. ${named}`;
}

/**
 * @param {Task} task
 * @param {Antenna[]} antennas
 */
function drawPicture(task, antennas) {
  if (task.kind === "antennas") {
    const placed = antennas.filter(({ table }) => table === task.table).map(placeOf);
    const boards = task.no_board ? 0 : task.second_board ? 2 : 1;
    return drawMap(task.seats ?? 10, placed, task.place, boards);
  }
  if (task.done) return html("span", { class: "tick" });
  return task.next_card ? drawCard(task.next_card) : drawBack();
}

/** Makes a task's buttons, each of which keeps its place so that it can be pressed many times. */
function createButtons() {
  const step = (/** @type {string} */ name, /** @type {string} */ label) =>
    button(`button step-${name}`, () => press("POST", `/admin/task/${name}`), label);
  const skip = step("skip", "Skip");
  const undo = step("undo", "Undo");
  const another = step("another", "One more at the last place");
  const reset = step("reset", "Count again");
  const end = button("button step-end", () => press("DELETE", "/admin/task"));
  return {
    root: actions(skip, undo, reset, end, another),
    /** @param {Task} task */
    show({ kind, steps, done }) {
      for (const [name, offer] of Object.entries({ skip, undo, another, reset })) {
        offer.hidden = !STEPS[kind]?.includes(name);
        offer.disabled = !steps.includes(name);
      }
      setText(end, done ? "Done" : "Stop");
      end.classList.toggle("primary", done);
    },
  };
}

/** @param {Table} table */
function drawBusy({ id }) {
  async function end() {
    const consequence = "It goes into history as it stands.";
    if (await confirmed(`End the hand at table ${id}?`, consequence, "End the hand")) {
      press("DELETE", `/admin/game?table=${id}`);
    }
  }
  const meaning = "Its antennas keep their places and serve the hand until it ends.";
  return row(`Table ${id} has a hand in play`, meaning, button("button", end, "End the hand"));
}

/**
 * Makes the panel, which is hidden while there is no task.
 * @param {AbortSignal} leaving
 * @param {(setup: Setup) => void} [onChange]
 */
export function createTaskPanel(leaving, onChange) {
  /** @type {Setup} */
  const setup = { task: null, tables: [], antennas: [], awaited: [] };
  const title = html("h2");
  const picture = html("div", { class: "task-picture", "aria-hidden": "true" });
  const prompt = html("p", { class: "task-prompt", role: "status" });
  const help = hint();
  const missing = html("div", { class: "task-missing" });
  const bar = html("progress", { "aria-label": "Progress" });
  const count = html("span");
  const meter = html("div", { class: "task-meter" }, bar, count);
  const message = html("p", { class: "refusal", role: "alert" });
  const buttons = createButtons();
  const busy = rows("");
  const words = html("div", { class: "block" }, prompt, help, missing, meter);
  words.append(buttons.root, message);
  const scene = html("div", { class: "task-scene" }, picture, words);
  const tiles = html("ul", { class: "receptions" });
  const root = html("section", { class: "panel block task", hidden: "" });
  root.append(title, scene, busy, tiles);

  /** @param {Task} task */
  function show(task) {
    const text = wordsOf(task);
    setText(title, text.title);
    setText(prompt, task.done ? text.done : text.prompt);
    setText(help, helpOf(task, setup.antennas));
    setText(count, `${task.count} of ${task.total}`);
    setText(message, task.message);
    Object.assign(bar, { max: task.total || 1, value: task.count });
    picture.hidden = Boolean(task.missing) || task.kind === "test";
    meter.hidden = task.total === 0;
    const { kind, done, place, next_card } = task;
    const placed = [...setup.antennas, ...setup.awaited];
    const facts = [kind, done, place, next_card, kind === "antennas" && placed];
    redraw(picture, facts, () => [drawPicture(task, placed)]);
    redraw(missing, task.missing, () => (task.missing ?? []).map(drawTile));
    const { antennas: receptions = [] } = task;
    const tested = placed.filter(({ id, table }) => id || table === task.table);
    tiles.hidden = kind !== "test" || done;
    redraw(tiles, [receptions, tested], () => drawReceptions(receptions, tested));
    buttons.show(task);
    const playing = setup.tables.filter(
      ({ id, hand_in_play }) => hand_in_play && !done && id === (task.table ?? id),
    );
    busy.hidden = playing.length === 0;
    redraw(busy, playing, () => playing.map(drawBusy));
  }

  /** @param {Partial<Setup>} news */
  function update(news) {
    const finishes = setup.task?.done === false && news.task?.done;
    Object.assign(setup, news);
    if (finishes) room.dispatchEvent(new Event("changed"));
    const appears = root.hidden && setup.task;
    root.hidden = !setup.task;
    if (setup.task) show(setup.task);
    if (appears) root.scrollIntoView({ block: "nearest" });
    onChange?.(setup);
  }

  poll("/admin/task", leaving, update, FOLLOW_MS);
  /** @param {{antenna: Antenna[], awaited: Antenna[]}} body */
  const place = ({ antenna, awaited }) => update({ antennas: antenna, awaited });
  poll("/admin/antenna", leaving, place, 2 * FOLLOW_MS);
  return { root, setup };
}
