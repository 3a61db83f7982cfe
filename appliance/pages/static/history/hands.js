// What the list and the replay share: the hands of appliance/history, and words for them.

import { ask } from "../parts/api.js";
import { html } from "../parts/dom.js";
import { dated } from "../parts/formats.js";
import { recall } from "../parts/player.js";
import { say } from "../parts/words.js";

/**
 * @typedef {object} Entry
 * @property {string} id
 * @property {string} table
 * @property {string} game
 * @property {string} [game_name] of a poker hand
 * @property {string} ended_at
 * @property {number} [game_number]
 * @property {number} [number]
 * @property {string[]} players
 * @property {import("../parts/card.js").Face[]} board
 * @property {import("../parts/card.js").Face[][]} [boards]
 * @property {string} summary
 * @property {string} [standing] the game's score after the hand, or who won it
 * @property {"misdeal" | "voided" | "doubtful" | "unreadable"} [mark]
 */

/**
 * @typedef {object} Story
 * @property {string} pages the folder of the game's TV, which has its replay.js
 * @property {boolean} exportable
 * @property {{text: string, view: object}[]} steps
 * @property {import("./graph.js").Point[]} equity
 * @typedef {Entry & Story} Replay
 */

/** Returns the token of this phone's player, unless the page has a key to ask with. */
export function readerToken() {
  return new URLSearchParams(location.search).has("key") ? "" : recall()?.token;
}

/**
 * Asks with the page's key if it has one, and otherwise as this phone's player, if the room
 * still knows them.
 * @param {string} path
 */
export async function askAsReader(path) {
  const token = readerToken();
  const answer = await ask(path, { token });
  return token && answer.status === 401 ? ask(path) : answer;
}

/** @param {Entry} entry */
export function titleOf({ game, game_name, game_number, number }) {
  const parts = [
    game_name || say(`game.${game}`),
    game_number && say("history.game_number", { number: game_number }),
    number && say("history.hand_number", { number }),
  ];
  return parts.filter(Boolean).join(" · ");
}

/** @param {Entry} entry */
export function dayOf({ ended_at }) {
  return dated(ended_at, { dateStyle: "full" });
}

/** @param {Entry} entry */
export function timeOf({ ended_at }) {
  return dated(ended_at, { timeStyle: "short" });
}

/** @param {Entry} entry */
export function drawMark({ mark }) {
  return mark ? html("b", { class: "hand-mark" }, say(`history.mark.${mark}`)) : "";
}
