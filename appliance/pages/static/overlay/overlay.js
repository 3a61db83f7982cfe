// Graphics to lay over a camera: the panels that the address asks for, and nothing else.

import { ask, tableID } from "../parts/api.js";
import { createBanner } from "../parts/banner.js";
import { html } from "../parts/dom.js";
import { follow } from "../parts/socket.js";
import { nameTable } from "../parts/title.js";
import { say } from "../parts/words.js";
import { pictureOf } from "../poker/picture.js";
import { createBoard } from "./board.js";
import { PLACES, readLayout } from "./layout.js";
import { createBlinds, createChipCounts, createStatus, createTitle } from "./panels.js";
import { createPlayers } from "./players.js";

/**
 * @typedef {object} Branding the answer of /api/broadcast
 * @property {string} title
 * @property {string | null} logo
 * @property {{player_id: string, name: string, url: string}[]} photos
 */

/**
 * @typedef {object} Scene
 * @property {Parameters<typeof pictureOf>[0]} view
 * @property {import("../poker/picture.js").Picture} picture
 * @property {Branding} branding
 * @property {Map<string, string>} photos of those at this table, by name
 * @property {boolean} plain neither the room nor the address asks for more than hands and a board
 * @typedef {{root: HTMLElement, show: (scene: Scene) => void}} Panel
 */

const BRANDING_MS = 3000;

const layout = readLayout(new URLSearchParams(location.search));
const panels = Object.entries({
  title: createTitle(),
  status: createStatus(),
  chips: createChipCounts(),
  players: createPlayers(),
  blinds: createBlinds(),
  board: createBoard(),
});
const [fault, notice] = [createBanner("fault"), createBanner("notice")];
const root = html("main", { class: "overlay", hidden: "" }, ...PLACES.map(drawPlace));

/** @type {Scene["view"] | undefined} */
let view;
/** @type {Branding} */
let branding = { title: "", logo: null, photos: [] };

/** @param {string} place */
function drawPlace(place) {
  const here = panels.filter(([name]) => layout.places.get(name) === place);
  return html("div", { class: "place", "data-place": place }, ...here.map(([, p]) => p.root));
}

function show() {
  if (!view) return;
  const picture = pictureOf(view);
  const { title, logo, photos } = branding;
  const plain = !layout.chosen && !title && !logo && photos.length === 0;
  const scene = { view, picture, branding, plain, photos: photosAt(picture.seats) };
  nameTable(view, "overlay.title");
  root.dataset.certainty = picture.certainty;
  for (const [, panel] of panels) panel.show(scene);
  const [word] = layout.unknown;
  const waiting = view.awaiting_delay ? say("link.awaiting_delay") : "";
  notice.show(word ? say("overlay.unknown_word", { word }) : waiting);
}

/**
 * Matches by name, since the seats of a live table have no members behind them.
 * @param {{name: string}[]} seats
 */
function photosAt(seats) {
  const urls = new Map(branding.photos.map(({ name, url }) => [name.toLowerCase(), url]));
  /** @type {Scene["photos"]} */
  const photos = new Map();
  for (const { name } of seats) {
    const url = urls.get(name.toLowerCase());
    if (url) photos.set(name, url);
  }
  return photos;
}

async function followBranding() {
  const { status, body } = await ask("/api/broadcast");
  setTimeout(followBranding, BRANDING_MS);
  if (status !== 200) return;
  branding = body;
  show();
}

document.body.append(fault.root, notice.root, root);
followBranding();
// The room's notices are not for the audience, and a hand that may be stale is taken off the air.
follow(tableID(), {
  onView(/** @type {Scene["view"]} */ next) {
    view = next;
    show();
    root.hidden = false;
  },
  onFault(reason) {
    fault.show(reason);
    if (reason) root.hidden = true;
  },
});
