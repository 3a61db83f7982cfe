// The Readers section: how each device is doing, seats that miss deals, and unknown tags.

import { html, redraw } from "../parts/dom.js";
import { badge, hint, panel, row, rows } from "./blocks.js";
import { poll } from "./calls.js";
import { placeOf, placeTitle } from "./places.js";

/**
 * @typedef {object} Device
 * @property {string} device_id
 * @property {boolean} online
 * @property {boolean} alive
 * @property {number} last_seen_seconds_ago
 * @property {number | null} rssi
 * @property {string} version
 * @property {boolean} identifying
 */

/** @typedef {{table: string, seat: number, device_id: string, missed_deals: number}} QuietSeat */
/** @typedef {{uid: string, serial: string, count: number, advice: string}} UnknownTag */
/** @typedef {import("./places.js").Antenna} Antenna */

// Below this many dBm, Wi-Fi starts to drop packets.
const WEAK_DBM = -75;

/** @param {number} seconds */
function ago(seconds) {
  if (seconds < 5) return "just now";
  if (seconds < 120) return `${seconds} s ago`;
  if (seconds < 7200) return `${Math.floor(seconds / 60)} min ago`;
  return `${Math.floor(seconds / 3600)} h ago`;
}

/** @param {Antenna[]} antennas */
function duties(antennas) {
  const titles = antennas.map((a) => placeTitle(placeOf(a)) + (a.table ? ` at ${a.table}` : ""));
  return [...new Set(titles)].join(", ");
}

/** @param {Device | undefined} device */
function drawBadges(device) {
  if (!device) return [badge("bad", "Not heard from")];
  const { online, alive, rssi, identifying } = device;
  const weak = rssi !== null && rssi < WEAK_DBM;
  const signal = `${weak ? "Weak signal, " : ""}${rssi} dBm`;
  return [
    identifying ? badge("warn", "Button pressed") : "",
    rssi === null || !alive ? "" : badge(weak ? "warn" : "plain", signal),
    alive ? badge("good", online ? "Online" : "Active") : badge("bad", "Offline"),
  ];
}

/**
 * @param {string} id
 * @param {Device | undefined} device
 * @param {Antenna[]} antennas its own
 */
function drawDevice(id, device, antennas) {
  const facts = [
    duties(antennas),
    device && `seen ${ago(device.last_seen_seconds_ago)}`,
    device?.version && `version ${device.version}`,
  ];
  const item = row(id, facts.filter(Boolean).join(" · "), ...drawBadges(device));
  item.classList.toggle("identifying", device?.identifying === true);
  return item;
}

/** @param {QuietSeat} quiet */
function drawQuiet({ table, seat, device_id, missed_deals }) {
  const advice = `Reader ${device_id} is alive. If someone is playing there, check the antenna’s cable, and that the cards lie flat on it.`;
  return row(`Seat ${seat} at ${table}`, advice, badge("warn", `Missed ${missed_deals} deals`));
}

/** @param {UnknownTag} tag */
function drawUnknown({ uid, serial, count, advice }) {
  const times = count === 1 ? "Once" : `${count} times`;
  const name = uid ? html("code", {}, uid) : "A misread card";
  return row(name, `${advice} Last read by ${serial}.`, badge("plain", times));
}

/** @type {import("./sections.js").Section["open"]} */
export function readersSection(root, leaving) {
  /** @type {Antenna[]} */
  let antennas = [];
  const quietList = rows("");
  const deviceList = rows("No reader has been heard from. Each needs the reader key to connect.");
  const unknownList = rows("Every tag that was read is known.");
  const trouble = panel("Seats that miss deals", quietList);
  const finding = hint("Press a reader’s button to light it up here.");
  trouble.hidden = true;
  root.append(trouble, panel("Devices", finding, deviceList), panel("Unknown tags", unknownList));

  /** @param {{devices: Device[], quiet_seats: QuietSeat[], unknown_uids: UnknownTag[]}} status */
  function show({ devices, quiet_seats, unknown_uids }) {
    const ids = [...new Set([...devices, ...antennas].map(({ device_id }) => device_id))];
    ids.sort(new Intl.Collator("en", { numeric: true }).compare);
    const draw = (/** @type {string} */ id) => {
      const own = (/** @type {{device_id: string}} */ { device_id }) => device_id === id;
      return drawDevice(id, devices.find(own), antennas.filter(own));
    };
    const wasLit = deviceList.querySelector(".identifying");
    trouble.hidden = quiet_seats.length === 0;
    redraw(quietList, quiet_seats, () => quiet_seats.map(drawQuiet));
    redraw(deviceList, [devices, antennas], () => ids.map(draw));
    redraw(unknownList, unknown_uids, () => unknown_uids.map(drawUnknown));
    if (!wasLit) deviceList.querySelector(".identifying")?.scrollIntoView({ block: "nearest" });
  }
  poll("/admin/antenna", leaving, (body) => {
    antennas = body.antenna;
  });
  poll("/admin/status", leaving, show, 1000);
}
