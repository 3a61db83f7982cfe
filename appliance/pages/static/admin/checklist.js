// The Set-up section: a checklist from the box to the first hand, which ticks itself.

import { button, html, labelled, link, redraw } from "../parts/dom.js";
import { confirmed } from "../parts/sheet.js";
import { toast } from "../parts/toast.js";
import { actions, address, count, hint, panel } from "./blocks.js";
import { poll, press } from "./calls.js";
import { readerTroubles } from "./readers.js";
import { pairScreen } from "./screens.js";

/** @typedef {import("./tables.js").Table} Table */
/** @typedef {{title: string, done: boolean, words: (Node | string)[], actions: Element[]}} Step */

/**
 * @typedef {object} Facts
 * @property {number} readers how many devices have been heard from since the start
 * @property {number} decks how many are complete
 * @property {import("./places.js").Antenna[]} antennas
 * @property {Table[]} tables
 * @property {Record<string, number | undefined>} onlySeats by table, if it has so many seats and no board
 * @property {import("./screens.js").Pass[]} passes
 * @property {string[][]} troubles
 */

/** @param {Facts} facts @returns {Step} */
function readersStep({ readers, antennas, tables }) {
  const heard = readers > 0 || (antennas.length > 0 && tables.some(({ played }) => played));
  const how = ["Give each the host ", html("code", {}, location.hostname), " and the reader key."];
  return {
    title: "Switch the readers on",
    done: heard,
    words: readers > 0 ? [`${count(readers, "reader")} heard from.`] : how,
    actions: [link("button", "#config", "Reader key"), link("button", "#readers", "Readers")],
  };
}

/** @param {Facts} facts @returns {Step} */
function deckStep({ decks }) {
  const how = "Scan its 52 cards, in the order that the page asks.";
  return {
    title: "Register a deck",
    done: decks > 0,
    words: [decks > 0 ? `${count(decks, "deck")} ready.` : how],
    actions: [link("button", "#decks", "Decks")],
  };
}

/** @param {Facts} facts @param {Table} table @returns {Step} */
function antennasStep({ antennas }, { id }) {
  const own = antennas.filter(({ table }) => table === id);
  const seats = new Set(own.map(({ seat }) => seat).filter(Boolean)).size;
  const [board, muck] = ["board", "muck"].map((role) =>
    own.some((a) => a.antenna_type_name === role && a.board !== 2),
  );
  const second = own.some((a) => a.board === 2) ? ", a second board" : "";
  const have = `${count(seats, "seat")}, ${board ? "the" : "no"} board${second} and ${muck ? "the" : "no"} muck.`;
  return {
    title: "Assign the antennas",
    done: seats >= 2 && Boolean(board),
    words: [own.length > 0 ? have : "Touch a card to each seat, then to the board and the muck."],
    actions: [link("button", "#antennas", "Antennas")],
  };
}

/** @param {Facts} facts @param {Table} table @returns {Step} */
function seatsStep({ antennas, onlySeats }, { id }) {
  const own = antennas.filter(({ table }) => table === id);
  const seats = Array.from({ length: onlySeats[id] ?? 0 }, (_, i) => i + 1);
  const lacking = seats.filter((seat) => !own.some((a) => a.seat === seat));
  const muck = own.some((a) => a.antenna_type_name === "muck") ? "the" : "no";
  let words = `${count(seats.length, "seat")} and ${muck} muck.`;
  if (own.length === 0) words = "Touch a card to each seat. Without antennas, it is a score pad.";
  else if (lacking.length > 0)
    words = `The referee needs an antenna at seat ${lacking.join(", ")}.`;
  return {
    title: "Assign the antennas",
    done: lacking.length === 0,
    words: [words],
    actions: [link("button", "#antennas", "Antennas")],
  };
}

/** @param {import("./screens.js").Pass[]} passes @param {Table} table */
function showingAll(passes, { id }) {
  return passes.filter(({ role, table }) => role === "broadcast" && table === id);
}

/**
 * Unpairs every screen of a table that shows all cards, since any of them may be the players' TV.
 * @param {Table} table
 */
async function unpairTVs(table) {
  const listed = await press("GET", "/admin/passes");
  if (!listed.ok) return false;
  const screens = showingAll(listed.body.passes, table);
  const answers = await Promise.all(
    screens.map(({ id }) => press("DELETE", `/admin/passes/${id}`)),
  );
  if (!answers.every(({ ok }) => ok)) return false;
  if (screens.length > 0) toast(`Unpaired ${screens.map(({ name }) => name).join(", ")}`, "notice");
  return true;
}

/** @param {Facts} facts @param {Table} table @returns {Step} */
function tvStep({ passes, tables }, table) {
  const tv = address(`/tv/${table.id}`);
  const paired = showingAll(passes, table).length > 0;
  const fixed = table.read_only.includes("reveal");
  const setReveal = (/** @type {string} */ reveal) =>
    press("POST", `/admin/tables/${table.id}`, { reveal });
  async function showAll() {
    const risk =
      "Any phone on this network can then see the hole cards. Pairing the TV avoids that.";
    if (await confirmed("Show the cards to everyone?", risk, "Show them")) setReveal("always");
  }
  async function hideAll() {
    if ((await unpairTVs(table)) && !fixed) setReveal("tabled");
  }
  const yes = button("button", hideAll, "Yes: hide cards until tabled");
  const pair = button(
    "button",
    () => pairScreen("broadcast", tables, table),
    "No: pair it to show every card",
  );
  const open = button("button quiet", showAll, "No, and anyone may see them");
  let words = ["Open ", tv, " on the TV. It hides hole cards and equity until they are tabled."];
  if (table.reveal === "always") words = ["Anyone who opens ", tv, " sees every card."];
  else if (paired)
    words = [
      "A paired screen shows every card, and Yes unpairs it. ",
      tv,
      " is safe on any other.",
    ];
  else if (!table.reveal_chosen) words = ["Your answer decides when it shows the hole cards."];
  if (fixed) words.push(" The config file sets this.");
  const canHide = !fixed || (paired && table.reveal !== "always");
  return {
    title: "Can the players see the TV?",
    done: table.reveal_chosen || paired,
    words,
    actions: [...(canHide ? [yes] : []), pair, ...(fixed ? [] : [open])],
  };
}

/** @param {Facts} facts @param {Table} table @returns {Step} */
function handStep({ tables }, table) {
  const how = [
    "Play a hand to its end. For the dealer’s buttons, open ",
    address(`/dealer/${table.id}`),
    " on a tablet and pair it.",
  ];
  return {
    title: "Deal the first hand",
    done: table.played,
    words: table.played ? ["The table has played its first hand."] : how,
    actions: [
      button("button", () => pairScreen("dealer", tables, table), "Pair the dealer"),
      link("button", `/tv/${table.id}`, "Watch"),
    ],
  };
}

/**
 * Draws a list for the first live table, and for each refereed one that has an antenna.
 * A room with neither gets one for its first score pad.
 * @param {Facts} facts
 */
function drawChecklists(facts) {
  const dealt = facts.tables.filter(({ pages }) => pages.includes("dealer"));
  const live = dealt.filter(({ pages }) => !pages.includes("play")).slice(0, 1);
  const pads = dealt.filter(({ id }) => facts.onlySeats[id]);
  const wired = pads.filter(({ id }) => facts.antennas.some(({ table }) => table === id));
  const tables = live.length + wired.length > 0 ? [...live, ...wired] : pads.slice(0, 1);
  if (tables.length > 0) return tables.map((table) => drawChecklist(facts, table));
  const add = actions(link("button", "#tables", "Tables"));
  return [panel("No live table", hint("Add one to play with real cards and antennas."), add)];
}

/** @param {Facts} facts @param {Table} table */
function drawChecklist(facts, table) {
  const middle = facts.onlySeats[table.id] ? [seatsStep] : [antennasStep, tvStep];
  const steps = [readersStep, deckStep, ...middle, handStep].map((step) => step(facts, table));
  const next = steps.find(({ done }) => !done);
  next?.actions[0]?.classList.add("primary");
  const items = steps.map((step) => {
    const label = `${step.title} (${step.done ? "done" : "to do"})`;
    const item = html("li", { class: step.done ? "done" : "" });
    item.append(
      labelled(html("h3", {}, step.title), label),
      hint(...step.words),
      actions(...step.actions),
    );
    item.ariaCurrent = step === next ? "step" : null;
    return item;
  });
  const left = steps.filter(({ done }) => !done).length;
  const title =
    left === 0 ? `Table ${table.id} is ready` : `${count(left, "step")} to go at table ${table.id}`;
  return panel(title, html("ol", { class: "steps" }, ...items));
}

/**
 * Lists the faults that need the technician, each with the address of the section that explains it.
 * @param {{tables: {id: string, stopped?: string}[], config: import("./config.js").Report}
 *   & import("./readers.js").Health} status
 */
function troublesOf(status) {
  const { tables, config } = status;
  const troubles = tables
    .filter(({ stopped }) => stopped)
    .map(({ id }) => ["#tables", `Table ${id} has stopped.`]);
  troubles.push(...readerTroubles(status).map((words) => ["#readers", words]));
  if (config.refused) troubles.push(["#config", `The config file was refused: ${config.refused}`]);
  return [...troubles, ...config.needs_restart.map((words) => ["#config", `${words}.`])];
}

/** @type {import("./sections.js").Section["open"]} */
export function checklistSection(root, leaving) {
  /** @type {Partial<Facts>} */
  const known = {};
  /** @type {Record<string, (body: any) => Partial<Facts>>} */
  const sources = {
    "/admin/status": (status) => ({ troubles: troublesOf(status), readers: status.devices.length }),
    "/admin/decks": (/** @type {{decks: {cards: number}[]}} */ { decks }) => ({
      decks: decks.filter(({ cards }) => cards === 52).length,
    }),
    "/admin/antenna": ({ antenna, awaited }) => ({ antennas: [...antenna, ...awaited] }),
    "/admin/tables": ({ tables }) => ({ tables }),
    "/admin/task": (/** @type {import("./task.js").Setup} */ { tables }) => ({
      onlySeats: Object.fromEntries(tables.map(({ id, only_seats }) => [id, only_seats])),
    }),
    "/admin/passes": ({ passes }) => ({ passes }),
  };
  const waiting = new Set(Object.keys(sources));
  for (const [path, read] of Object.entries(sources)) {
    poll(path, leaving, (body) => {
      const facts = /** @type {Facts} */ (Object.assign(known, read(body)));
      waiting.delete(path);
      if (waiting.size > 0) return;
      redraw(root, facts, () => {
        const notes = facts.troubles.map(([href = "", words = ""]) =>
          hint(html("a", { href }, words)),
        );
        return [notes.length > 0 ? panel("Needs you", ...notes) : "", ...drawChecklists(facts)];
      });
    });
  }
}
