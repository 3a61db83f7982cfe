// The list of a player's hands, each a link to its replay.

import { drawTile } from "../parts/card.js";
import { signed, toneOf } from "../parts/chips.js";
import { button, html, labelled } from "../parts/dom.js";
import { downloadHand } from "../parts/download.js";
import { choice } from "../parts/form.js";
import { recall } from "../parts/player.js";
import { say } from "../parts/words.js";
import { faceDown } from "../poker/frames.js";
import { createHoleCards } from "../poker/hole-cards.js";

/** @typedef {import("./night.js").Hand} Hand */

const PAGE = 30;

/** @type {Record<string, (hands: Hand[]) => Hand[]>} */
const ORDERS = {
  latest: (hands) => [...hands].reverse(),
  biggest: (hands) => [...hands].sort((a, b) => Math.abs(b.net) - Math.abs(a.net)),
};

/** Makes the list, which keeps its order and its length as the night goes on. */
export function createHands() {
  const options = Object.keys(ORDERS).map((value) => ({
    value,
    label: say(`recap.order.${value}`),
  }));
  const order = choice(say("recap.your_hands"), "order", options, "latest");
  const list = html("ol");
  const more = button("button more", () => draw(list.childElementCount + PAGE), say("recap.more"));
  /** @type {Hand[]} */
  let hands = [];
  /** @type {Map<string, string>} */
  let names = new Map();

  /** @param {number} most */
  function draw(most) {
    const arrange = ORDERS[order.querySelector(":checked")?.getAttribute("value") ?? ""];
    list.replaceChildren(
      ...(arrange?.(hands) ?? [])
        .slice(0, most)
        .map((hand) => drawHand(hand, names.get(hand.table) ?? hand.table)),
    );
    more.hidden = most >= hands.length;
  }

  order.addEventListener("change", () => draw(PAGE));
  return {
    root: html("section", { class: "panel hands column" }, order, list, more),
    /** @param {Hand[]} next @param {Map<string, string>} tableNames */
    show(next, tableNames) {
      hands = next;
      names = tableNames;
      draw(Math.max(list.childElementCount, PAGE));
    },
  };
}

/** @param {Hand} hand @param {string} name of its table */
function drawHand(hand, name) {
  const { game_id: id, table, hand_number: number } = hand;
  const hole = createHoleCards();
  const places = hand.hole_cards;
  hole.show({ cards: hand.hand.length > 0 ? hand.hand : faceDown(places), places });
  const boards = hand.boards.map((board) => html("div", {}, ...board.map(drawTile)));
  const game = [
    hand.tournament && say("clock.tournament"),
    hand.game_name,
    hand.bomb_pot && say("tv.bomb_pot", { count: 1 }),
  ];
  const replay = html(
    "a",
    { class: places > 2 ? "many-cards" : "", href: `/history/${encodeURIComponent(id)}` },
    hole.root,
    html("p", { class: "ending" }, endingOf(hand)),
    html("b", { class: `amount ${toneOf(hand.net)}` }, signed(hand.net, 6)),
    html("div", { class: "tiles" }, ...boards),
    html("small", { class: "which" }, game.filter(Boolean).join(" · ")),
    html("small", { class: "where clipped" }, say("recap.where", { table: name, number })),
    html("small", { class: "worth clipped" }, remarkOn(hand)),
  );
  const save = () => downloadHand({ id, table, number }, recall()?.token);
  const label = say("recap.download", { table: name, number });
  const download = labelled(button("button download", save, "PHH"), label);
  return html("li", { class: hand.folded_on ? "folded" : "" }, replay, download);
}

/** @param {Hand} hand */
function endingOf(hand) {
  if (hand.folded_on) return say(`recap.folded.${hand.folded_on}`);
  const lines = [hand, hand.on_second_board].map((made) =>
    [made?.hand_name, made?.low_name].filter(Boolean).join(" · "),
  );
  return lines.filter(Boolean).join("\n") || say("recap.unopposed");
}

/** @param {Hand} hand */
function remarkOn({ corrected, expected }) {
  if (corrected !== 0) return say("recap.corrected", { amount: signed(corrected, 5) });
  return expected === null ? "" : say("recap.worth", { amount: signed(Math.round(expected), 5) });
}
