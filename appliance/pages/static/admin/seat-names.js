// Names a live table's seats from the roster, and swaps two of them by two taps.

import { button, html, redraw, setText } from "../parts/dom.js";
import { field } from "../parts/form.js";
import { createList } from "../parts/list.js";
import { toast } from "../parts/toast.js";
import { actions, hint, panel } from "./blocks.js";
import { poll, press } from "./calls.js";

/** @typedef {{name: string, table: string, seat: number, read_only: boolean}} Seat */
/** @typedef {{name: string}} Named */

const MOST_OFFERED = 40;

/**
 * Returns those whose names contain what was typed.
 * @template {Named} Item
 * @param {Item[]} items
 * @param {string} typed
 */
export function matching(items, typed) {
  return items.filter(({ name }) => name.toLowerCase().includes(typed.trim().toLowerCase()));
}

/**
 * Returns "" for a seat that has only its number.
 * @param {Seat} seat
 */
function nameAt({ name, seat }) {
  return name === `Seat ${seat}` ? "" : name;
}

/** @param {(seat: Seat) => void} tap */
function createTile(tap) {
  let act = () => {};
  const number = html("small");
  const name = html("bdi");
  const root = button("button seat-name", () => act(), number, name);
  return {
    root,
    /** @param {Seat} seat @param {number} chosen */
    show(seat, chosen) {
      act = () => tap(seat);
      root.disabled = seat.read_only;
      root.ariaPressed = `${seat.seat === chosen}`;
      root.classList.toggle("unnamed", !nameAt(seat));
      setText(number, `Seat ${seat.seat}${seat.read_only ? " · config file" : ""}`);
      setText(name, nameAt(seat) || "No name");
    },
  };
}

/** @param {string} table */
function createTable(table) {
  /** @type {Seat[]} */
  let seats = [];
  /** @type {Named[]} */
  let roster = [];
  let chosen = 0;
  /** @type {Seat[]} */
  let stored = [];
  const tiles = createList(html("div", { class: "seat-names" }), () => createTile(tapSeat));
  const next = hint();
  const typing = field("Find a name, or type a new one", { maxlength: 40, autocomplete: "off" });
  const input = /** @type {HTMLInputElement} */ (typing.querySelector("input"));
  const names = actions();
  const clear = button("button", () => save({ [chosen]: "" }), "Clear the seat");
  const form = html("form", { class: "seat-typing" }, typing, clear);

  /** Shows the names at once, so that the next tap builds on them. @param {Record<number, string>} bySeat */
  function save(bySeat) {
    seats = seats.map((seat) => ({ ...seat, name: bySeat[seat.seat] ?? seat.name }));
    chosen = 0;
    input.value = "";
    show();
    press("POST", `/admin/tables/${table}/names`, { names: bySeat });
  }

  /** @param {Seat} seat */
  function tapSeat(seat) {
    const first = seats.find((other) => other.seat === chosen);
    if (first && first.seat !== seat.seat)
      return save({ [first.seat]: nameAt(seat), [seat.seat]: nameAt(first) });
    chosen = first ? 0 : seat.seat;
    show();
  }

  /** Someone who sits elsewhere changes places with whoever has the chosen seat. @param {string} name */
  function place(name) {
    const from = seats.find((seat) => nameAt(seat) === name);
    const to = seats.find((seat) => (chosen ? seat.seat === chosen : !nameAt(seat)));
    if (from && !chosen) toast(`${name} has seat ${from.seat}`);
    else if (!to) toast("Every seat has a name: tap the seat to change first");
    else save({ ...(from && { [from.seat]: nameAt(to) }), [to.seat]: name });
  }

  /** @param {string} name @param {string} [label] */
  function drawName(name, label = name) {
    const made = button("button", () => place(name), html("bdi", {}, label));
    made.disabled = !chosen && seats.some((seat) => nameAt(seat) === name);
    return made;
  }

  /** Returns what was typed, in the roster's spelling if it is a member's name. */
  function typedName() {
    const typed = input.value.trim();
    return roster.find(({ name }) => name.toLowerCase() === typed.toLowerCase())?.name ?? typed;
  }

  function show() {
    tiles.show(seats, chosen);
    const typed = typedName();
    const offered = matching(roster, typed).slice(0, MOST_OFFERED);
    const list = offered.map(({ name }) => name);
    redraw(names, [list, typed, seats, chosen], () => [
      ...list.map((name) => drawName(name)),
      typed && !list.includes(typed) ? drawName(typed, `Use “${typed}”`) : "",
    ]);
    clear.disabled = !seats.some((seat) => seat.seat === chosen && nameAt(seat));
    names.hidden = form.hidden = seats.every((seat) => seat.read_only);
    if (form.hidden) setText(next, "The config file names every seat.");
    else if (chosen) setText(next, `Tap a name for seat ${chosen}, or another seat to swap with.`);
    else setText(next, "Tap names to fill the seats, or two seats to swap them.");
  }

  next.setAttribute("role", "status");
  input.addEventListener("input", show);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    if (typedName()) place(typedName());
  });
  return {
    root: panel(`Seats at ${table}`, tiles.root, next, form, names),
    /** @param {Seat[]} latest those of every table @param {Named[]} members */
    show(latest, members) {
      // The roster's answer may come first, and must not take back a name that was just tapped.
      if (latest !== stored) seats = latest.filter((seat) => seat.table === table);
      [stored, roster] = [latest, members];
      show();
    },
  };
}

/**
 * Makes a panel for each live table that has antennas at its seats.
 * @param {AbortSignal} leaving
 */
export function createSeatNames(leaving) {
  const root = html("div", { class: "blocks", hidden: "" });
  /** @type {Map<string, ReturnType<typeof createTable>>} */
  let panels = new Map();
  /** @type {string[]} */
  let live = [];
  /** @type {Seat[]} */
  let seats = [];
  /** @type {Named[]} */
  let roster = [];

  function show() {
    const ids = live.filter((id) => seats.some(({ table }) => table === id));
    root.hidden = ids.length === 0;
    redraw(root, ids, () => {
      panels = new Map(ids.map((id) => [id, createTable(id)]));
      return [...panels.values()].map((made) => made.root);
    });
    for (const made of panels.values()) made.show(seats, roster);
  }

  poll("/admin/tables", leaving, (/** @type {{tables: {id: string, game: string}[]}} */ body) => {
    live = body.tables.filter(({ game }) => game === "live").map(({ id }) => id);
    show();
  });
  poll("/admin/player", leaving, (body) => {
    seats = body.players;
    show();
  });
  return {
    root,
    /** @param {Named[]} members */
    offer(members) {
      roster = members;
      show();
    },
  };
}
