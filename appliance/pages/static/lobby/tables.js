// The lobby's lists of tables, with who sits where.

import { address } from "../parts/api.js";
import { drawCard } from "../parts/card.js";
import { html, labelled, link } from "../parts/dom.js";
import { say } from "../parts/words.js";

/**
 * @typedef {object} Table
 * @property {string} id
 * @property {string} [name]
 * @property {string} game
 * @property {string[]} pages such as "tv" and "play"
 * @property {string} [stopped] why, if it is
 * @property {boolean} [real_cards]
 * @property {string} [title]
 * @property {number} [seats] absent at a live table, where nobody plays by phone
 * @property {Sitter[]} [sitters]
 * @property {boolean} [playing]
 * @property {string} [tournament] the id of the one that it belongs to
 */

/** @typedef {{seat: number, name: string, player_id?: string, is_bot: boolean}} Sitter */
/** @typedef {import("../parts/player.js").Player | undefined} Visitor */

/**
 * How each game is pictured: two cards, and a mark for each seat if its seats have no numbers.
 * @type {Record<string, {cards: import("../parts/card.js").Face[], marks?: string}>}
 */
// biome-ignore format: a table reads best with one row to a line
const PICTURES = {
  live: { cards: [{ rank: "A", suit: "spades" }, { rank: "K", suit: "hearts" }] },
  holdem: { cards: [{ rank: "A", suit: "clubs" }, { rank: "A", suit: "spades" }] },
  pidro: { cards: [{ rank: "5", suit: "hearts" }, { rank: "5", suit: "diamonds" }], marks: say("pidro_page.initials") },
};

/** @param {string} id */
export function playPath(id) {
  return `/play/${encodeURIComponent(id)}`;
}

/**
 * @param {Table} table
 * @param {Visitor} visitor
 */
export function sitsAt({ sitters = [] }, visitor) {
  return visitor !== undefined && sitters.some((sitter) => sitter.player_id === visitor.id);
}

/**
 * Draws the two cards that stand for a game.
 * @param {string} game
 */
export function drawEmblem(game) {
  const cards = PICTURES[game]?.cards ?? [];
  return html("span", { class: "emblem", "aria-hidden": "true" }, ...cards.map(drawCard));
}

/**
 * Draws a list under its heading, or nothing if it is empty.
 * @param {string} heading
 * @param {Table[]} tables
 * @param {Visitor} visitor
 */
export function drawTables(heading, tables, visitor) {
  if (tables.length === 0) return [];
  const items = tables.map((table) => drawTable(table, visitor));
  return [
    html("h2", { class: "rubric" }, heading),
    html("ul", { class: "tables column" }, ...items),
  ];
}

/**
 * @param {Table} table
 * @param {Visitor} visitor
 */
function drawTable(table, visitor) {
  const links = [drawPageLink("tv", table)];
  // Where nobody plays by phone, the dealer's page is the way to use the table.
  if (table.pages.includes("dealer") && !table.pages.includes("play"))
    links.push(drawPageLink("dealer", table));
  if (table.seats && !table.stopped) links.push(drawPlayLink(table, visitor));
  const facts = [
    table.name && table.id,
    say(`game.${table.game}`),
    table.title,
    table.playing && say("lobby.in_play"),
  ];
  const words = [
    html("h3", {}, table.name ?? table.id),
    html("p", {}, facts.filter(Boolean).join(" · ")),
    table.real_cards ? html("b", { class: "real-cards" }, say("lobby.real_cards")) : "",
  ];
  return html(
    "li",
    { class: "panel table", "data-table": table.id },
    drawEmblem(table.game),
    html("div", { class: "table-words" }, ...words),
    html("div", { class: "table-links" }, ...links),
    table.stopped ? html("p", { class: "refusal" }, table.stopped) : drawSitters(table, visitor),
  );
}

/**
 * @param {"tv" | "dealer"} page
 * @param {Table} table
 */
function drawPageLink(page, { id, name = id }) {
  const { href } = address(`/${page}/${encodeURIComponent(id)}`);
  const label = say(`lobby.link_label.${page}`, { table: name });
  return labelled(link(`button to-${page}`, href, say(`lobby.link.${page}`)), label);
}

/**
 * @param {Table} table
 * @param {Visitor} visitor
 */
function drawPlayLink(table, visitor) {
  const seated = sitsAt(table, visitor);
  const full = table.sitters?.length === table.seats || table.tournament;
  const label = say(seated ? "lobby.return" : full ? "lobby.look_in" : "lobby.join");
  return link(`button to-play ${seated ? "primary" : ""}`, playPath(table.id), label);
}

/**
 * @param {Table} table
 * @param {Visitor} visitor
 */
function drawSitters({ game, seats = 0, sitters = [] }, visitor) {
  if (seats === 0) return "";
  const places = Array.from({ length: seats }, (_, i) => {
    const sitter = sitters.find(({ seat }) => seat === i + 1);
    const you = visitor !== undefined && sitter?.player_id === visitor.id;
    return html(
      "li",
      { class: you ? "you" : sitter ? "taken" : "free" },
      html("b", {}, PICTURES[game]?.marks?.[i] ?? `${i + 1}`),
      html("bdi", { class: "clipped" }, sitter?.name ?? say("lobby.free_seat")),
      sitter?.is_bot && !/\bbot/i.test(sitter.name) ? html("small", {}, say("lobby.bot")) : "",
    );
  });
  return html("ol", { class: "sitters", "aria-label": say("common.seats") }, ...places);
}
