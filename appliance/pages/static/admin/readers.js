// The Readers section: how each device is doing, antennas and seats in trouble, and unknown tags.

import { button, html, redraw } from "../parts/dom.js";
import { badge, hint, panel, row, rows } from "./blocks.js";
import { poll, press } from "./calls.js";
import { placeOf, placeTitle, serial } from "./places.js";

/**
 * @typedef {object} Device
 * @property {string} device_id
 * @property {boolean} online
 * @property {boolean} alive
 * @property {number} last_seen_seconds_ago
 * @property {number | null} rssi
 * @property {string} version
 * @property {boolean} identifying
 * @property {string} [bad_scan]
 */

/** @typedef {{table: string, seat: number, device_id: string, missed_deals: number}} QuietSeat */
/** @typedef {{uid: string, serial: string, count: number, advice: string}} UnknownTag */
/** @typedef {{device_id: string, seconds_ago: number}} WrongKey */
/** @typedef {import("./places.js").Antenna} Antenna */

/**
 * @typedef {object} Health
 * @property {Device[]} devices
 * @property {WrongKey[]} wrong_keys
 * @property {Antenna[]} missing_antennas
 * @property {QuietSeat[]} quiet_seats
 * @property {UnknownTag[]} unknown_uids
 */

// Below this many dBm, Wi-Fi starts to drop packets.
const WEAK_DBM = -75;
// How many readers or antennas the checklist names for one trouble.
const NAMED = 4;

/** @param {number} seconds */
function ago(seconds) {
  if (seconds < 5) return "just now";
  if (seconds < 120) return `${seconds} s ago`;
  if (seconds < 7200) return `${Math.floor(seconds / 60)} min ago`;
  return `${Math.floor(seconds / 3600)} h ago`;
}

/** @param {Antenna[]} antennas */
function placeTitles(antennas) {
  const titles = antennas.map((a) => placeTitle(placeOf(a)) + (a.table ? ` at ${a.table}` : ""));
  return [...new Set(titles)].join(", ");
}

/** @param {Device | undefined} device */
function drawBadges(device) {
  if (!device) return [badge("bad", "Not heard from")];
  const { online, alive, rssi, identifying, bad_scan } = device;
  const weak = rssi !== null && rssi < WEAK_DBM;
  const signal = `${weak ? "Weak signal, " : ""}${rssi} dBm`;
  return [
    identifying ? badge("warn", "Button pressed") : "",
    bad_scan ? badge("warn", "Bad scan") : "",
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
    placeTitles(antennas),
    device && `seen ${ago(device.last_seen_seconds_ago)}`,
    device?.version && `version ${device.version}`,
    device?.bad_scan,
  ];
  const item = row(id, facts.filter(Boolean).join(" · "), ...drawBadges(device));
  item.classList.toggle("identifying", device?.identifying === true);
  return item;
}

/**
 * @param {WrongKey} wrong
 * @param {Antenna[]} antennas its own
 */
function drawRefused({ device_id, seconds_ago }, antennas) {
  const advice = `Refused ${ago(seconds_ago)}. Give it the reader key, which is under Config.`;
  const facts = [placeTitles(antennas), advice].filter(Boolean).join(" · ");
  return row(device_id, facts, badge("bad", "Wrong key"));
}

/** @param {Antenna} antenna */
function drawMissing(antenna) {
  const advice = `Its reader cannot find ${serial(antenna)}. Check its cable and hub. If it is gone for good, forget it.`;
  const forget = () => press("DELETE", `/admin/antenna/${antenna.id}`);
  const end = [badge("bad", "Unplugged"), button("button forget", forget, "Forget")];
  return row(placeTitles([antenna]), advice, ...end);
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

/**
 * Describes the faults of readers that stop cards from being read, for the checklist.
 * @param {Health} health
 */
export function readerTroubles({ devices, wrong_keys, missing_antennas }) {
  /** @type {(label: string, names: string[]) => string[]} */
  const list = (label, names) => {
    const more = names.length > NAMED ? ` and ${names.length - NAMED} more` : "";
    return names.length > 0 ? [`${label}: ${names.slice(0, NAMED).join(", ")}${more}.`] : [];
  };
  const id = (/** @type {{device_id: string}} */ { device_id }) => device_id;
  return [
    ...list("Wrong reader key", wrong_keys.map(id)),
    ...list("Unplugged antennas", missing_antennas.map(serial)),
    ...list("Scans that cannot be read", devices.filter((d) => d.bad_scan).map(id)),
  ];
}

/** @type {import("./sections.js").Section["open"]} */
export function readersSection(root, leaving) {
  /** @type {Antenna[]} */
  let antennas = [];
  const missingList = rows("");
  const quietList = rows("");
  const deviceList = rows("No reader has been heard from. Each needs the reader key to connect.");
  const unknownList = rows("Every tag that was read is known.");
  const missing = panel("Missing antennas", missingList);
  const quiet = panel("Seats that miss deals", quietList);
  const finding = hint("Press a reader’s button to light it up here.");
  missing.hidden = quiet.hidden = true;
  root.append(missing, quiet, panel("Devices", finding, deviceList));
  root.append(panel("Unknown tags", unknownList));

  /** @param {Health} health */
  function show({ devices, wrong_keys, missing_antennas, quiet_seats, unknown_uids }) {
    const ids = [...new Set([...devices, ...wrong_keys, ...antennas].map((d) => d.device_id))];
    ids.sort(new Intl.Collator("en", { numeric: true }).compare);
    const draw = (/** @type {string} */ id) => {
      const own = (/** @type {{device_id: string}} */ { device_id }) => device_id === id;
      const wrong = wrong_keys.find(own);
      if (wrong) return drawRefused(wrong, antennas.filter(own));
      return drawDevice(id, devices.find(own), antennas.filter(own));
    };
    const wasLit = deviceList.querySelector(".identifying");
    missing.hidden = missing_antennas.length === 0;
    quiet.hidden = quiet_seats.length === 0;
    redraw(missingList, missing_antennas, () => missing_antennas.map(drawMissing));
    redraw(quietList, quiet_seats, () => quiet_seats.map(drawQuiet));
    redraw(deviceList, [devices, wrong_keys, antennas], () => ids.map(draw));
    redraw(unknownList, unknown_uids, () => unknown_uids.map(drawUnknown));
    if (!wasLit) deviceList.querySelector(".identifying")?.scrollIntoView({ block: "nearest" });
  }
  poll("/admin/antenna", leaving, (body) => {
    antennas = [...body.antenna, ...body.awaited];
  });
  poll("/admin/status", leaving, show, 1000);
}
