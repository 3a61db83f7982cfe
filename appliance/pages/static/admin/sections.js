// The admin page's sections, in the order of its menu. Each is at /admin#<id>.

import { antennasSection } from "./antennas.js";
import { broadcastSection } from "./broadcast.js";
import { checklistSection } from "./checklist.js";
import { chipsSection } from "./chips.js";
import { configSection } from "./config.js";
import { decksSection } from "./decks.js";
import { doctorSection } from "./doctor.js";
import { leagueSection } from "./league.js";
import { membersSection } from "./members.js";
import { readersSection } from "./readers.js";
import { screensSection } from "./screens.js";
import { tablesSection } from "./tables.js";
import { tournamentsSection } from "./tournaments.js";

/**
 * @typedef {object} Section
 * @property {string} id
 * @property {string} title
 * @property {(root: HTMLElement, leaving: AbortSignal) => void} open fills root, under the title,
 *   each time that the section is opened. `leaving` fires when it is closed.
 */

/** @type {Section[]} */
export const SECTIONS = [
  { id: "setup", title: "Set-up", open: checklistSection },
  { id: "tables", title: "Tables", open: tablesSection },
  { id: "antennas", title: "Antennas", open: antennasSection },
  { id: "decks", title: "Decks", open: decksSection },
  { id: "readers", title: "Readers", open: readersSection },
  { id: "screens", title: "Screens", open: screensSection },
  { id: "broadcast", title: "Broadcast", open: broadcastSection },
  { id: "tournaments", title: "Tournaments", open: tournamentsSection },
  { id: "league", title: "League", open: leagueSection },
  { id: "members", title: "Members", open: membersSection },
  { id: "chips", title: "Chips", open: chipsSection },
  { id: "config", title: "Config", open: configSection },
  { id: "doctor", title: "Doctor", open: doctorSection },
];
