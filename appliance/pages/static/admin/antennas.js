// The Antennas section: assigning them by touch or from a list, testing them, and naming the seats.

import { button, html, labelled, redraw } from "../parts/dom.js";
import { choice, field } from "../parts/form.js";
import { actions, badge, hint, openForm, panel, row, rows, select } from "./blocks.js";
import { call, poll, press } from "./calls.js";
import { placeOf, placesOf, placeTitle, serial } from "./places.js";
import { createTaskPanel, startTask } from "./task.js";

/** @typedef {import("./places.js").Antenna} Antenna */
/** @typedef {import("./task.js").Table} Table */
/** @typedef {{id: number, name: string, table: string, seat: number, read_only: boolean}} Player */

const MAX_SEATS = 10;
const REACH = [
  { value: "", label: "One antenna" },
  { value: "yes", label: "Its whole device" },
];

/** @param {number} most */
function counts(most) {
  return Array.from({ length: most }, (_, i) => ({ value: `${i + 1}`, label: `${i + 1}` }));
}

/** @param {Table} table */
function placesAt({ only_seats }) {
  return placesOf(only_seats ?? MAX_SEATS, only_seats ? 0 : 2);
}

/** @param {Table} table */
function assignByTouch({ id: table, only_seats }) {
  const seats = { name: "seats", type: "number", min: 1, max: MAX_SEATS, value: 9, required: "" };
  const touches = [
    choice("Each touch takes", "whole", REACH, ""),
    choice("Touches at each seat", "per_seat", counts(2), "1"),
  ];
  const fields = only_seats
    ? [hint("Seat 1 is north, and the others follow clockwise. The muck is optional."), ...touches]
    : [
        field("Seats", seats),
        ...touches,
        choice("Boards", "boards", counts(2), "1"),
        choice("Touches on each board", "per_board", counts(5), "1"),
      ];
  openForm(`Assign table ${table}`, "Start", fields, (chosen) =>
    startTask({
      kind: "antennas",
      table,
      seats: only_seats ?? Number(chosen.seats),
      per_seat: Number(chosen.per_seat),
      per_board: Number(chosen.per_board ?? 0),
      second_board: chosen.boards === "2",
      whole_devices: Boolean(chosen.whole),
    }),
  );
}

/**
 * @param {Antenna} antenna
 * @param {Table[]} tables
 */
function move(antenna, tables) {
  /** @type {(place: import("./places.js").Place, table?: string) => string} */
  const order = ({ role, seat, second }, table) =>
    JSON.stringify({ antenna_type_name: role, table, seat, board: second ? 2 : undefined });
  const places = tables.flatMap((table) =>
    placesAt(table).map((place) => ({
      value: order(place, table.id),
      label: placeTitle(place) + (tables.length > 1 ? ` at ${table.id}` : ""),
    })),
  );
  const list = select("Place", "place", [
    { value: order({ role: "unknown" }), label: "No place" },
    ...places,
    { value: "", label: "Forget this antenna" },
  ]);
  for (const option of list.querySelectorAll("option")) {
    option.selected = option.value === order(placeOf(antenna), antenna.table);
  }
  const path = `/admin/antenna/${antenna.id}`;
  const fields = [
    list,
    choice("The place is for", "whole", REACH, antenna.whole_device ? "yes" : ""),
  ];
  openForm(`Antenna ${serial(antenna)}`, "Save", fields, ({ place, whole }) =>
    place
      ? call("POST", path, { ...JSON.parse(place), whole_device: Boolean(whole) })
      : call("DELETE", path),
  );
}

/** @param {Player} player */
function rename({ id, name, seat }) {
  const input = { name: "name", value: name, required: "", maxlength: 40, autocomplete: "off" };
  const form = openForm(`Seat ${seat}`, "Save", [field("Name on the TV", input)], (body) =>
    call("POST", `/admin/player/${id}`, body),
  );
  form.querySelector("input")?.select();
}

/**
 * @param {Antenna} antenna
 * @param {Table[]} tables
 */
function drawAntenna(antenna, tables) {
  const absence = antenna.wrong_key ? "wrong key" : "not heard from";
  if (!antenna.id) return badge("warn", `${antenna.device_id} · ${absence}`);
  if (antenna.read_only) return badge("plain", `${serial(antenna)} · config file`);
  const tag = button("button antenna", () => move(antenna, tables), serial(antenna));
  return labelled(tag, `Move antenna ${serial(antenna)}`);
}

/**
 * @param {Table} spec
 * @param {{antennas: Antenna[], players: Player[], tables: Table[], free: boolean}} room
 */
function drawTable(spec, { antennas, players, tables, free }) {
  const table = spec.id;
  const list = rows("No antenna has a place here yet.");
  for (const place of placesAt(spec)) {
    const title = placeTitle(place);
    const there = antennas.filter((a) => a.table === table && placeTitle(placeOf(a)) === title);
    if (there.length === 0) continue;
    const player = players.find((p) => p.table === table && p.seat === place.seat);
    const name = player?.name ?? title;
    const tags = there.map((antenna) => drawAntenna(antenna, tables));
    const edit =
      player?.read_only === false && button("button rename", () => rename(player), "Rename");
    list.append(row(name, name === title ? "" : title, ...tags, edit || ""));
  }
  const start = button("button primary assign", () => assignByTouch(spec), "Assign by touch");
  const order = { kind: "test", table };
  const test = button("button test", () => press("POST", "/admin/task", order), "Test antennas");
  return panel(`Table ${table}`, list, free ? actions(start, test) : "");
}

/**
 * @param {Antenna[]} antennas
 * @param {Table[]} tables
 */
function drawSpares(antennas, tables) {
  const spares = antennas.filter(({ table }) => !tables.some(({ id }) => id === table));
  if (spares.length === 0) return "";
  const tags = actions(...spares.map((a) => drawAntenna(a, tables)));
  return panel("Without a place", hint("Assign these by touch, or choose one to place it."), tags);
}

/** @type {import("./sections.js").Section["open"]} */
export function antennasSection(root, leaving) {
  /** @type {Player[]} */
  let players = [];
  const panels = html("div", { class: "blocks" });
  const taskPanel = createTaskPanel(leaving, show);
  function show() {
    const { task, tables } = taskPanel.setup;
    const antennas = [...taskPanel.setup.antennas, ...taskPanel.setup.awaited];
    const room = { antennas, players, tables, free: !task || task.done };
    redraw(panels, room, () => [
      ...tables.map((table) => drawTable(table, room)),
      drawSpares(antennas, tables),
    ]);
  }
  root.append(taskPanel.root, panels);
  poll("/admin/player", leaving, (body) => {
    players = body.players;
    show();
  });
}
