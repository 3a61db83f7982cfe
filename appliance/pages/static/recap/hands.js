// The list of a player's hands, each a link to its replay.

import { createCardRow, drawTile } from "../parts/card.js";
import { signed, toneOf } from "../parts/chips.js";
import { button, html, labelled } from "../parts/dom.js";
import { downloadHand } from "../parts/download.js";
import { choice } from "../parts/form.js";
import { recall } from "../parts/player.js";
import { say } from "../parts/words.js";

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

  /** @param {number} most */
  function draw(most) {
    const arrange = ORDERS[order.querySelector(":checked")?.getAttribute("value") ?? ""];
    list.replaceChildren(...(arrange?.(hands) ?? []).slice(0, most).map(drawHand));
    more.hidden = most >= hands.length;
  }

  order.addEventListener("change", () => draw(PAGE));
  return {
    root: html("section", { class: "panel hands column" }, order, list, more),
    /** @param {Hand[]} next */
    show(next) {
      hands = next;
      draw(Math.max(list.childElementCount, PAGE));
    },
  };
}

/** @param {Hand} hand */
function drawHand(hand) {
  const { game_id: id, table, hand_number: number } = hand;
  const hole = createCardRow(2);
  hole.show(hand.hand.length > 0 ? hand.hand : ["back", "back"]);
  const replay = html(
    "a",
    { href: `/history/${encodeURIComponent(id)}` },
    hole.root,
    html("p", { class: "ending" }, endingOf(hand)),
    html("b", { class: `amount ${toneOf(hand.net)}` }, signed(hand.net, 6)),
    html("div", { class: "tiles" }, ...hand.board.map(drawTile)),
    html("small", { class: "where clipped" }, say("recap.where", { table, number })),
    html("small", { class: "worth clipped" }, remarkOn(hand)),
  );
  const save = () => downloadHand({ id, table, number }, recall()?.token);
  const label = say("recap.download", { table, number });
  const download = labelled(button("button download", save, "PHH"), label);
  return html("li", { class: hand.folded_on ? "folded" : "" }, replay, download);
}

/** @param {Hand} hand */
function endingOf({ folded_on, hand_name }) {
  return folded_on ? say(`recap.folded.${folded_on}`) : hand_name || say("recap.unopposed");
}

/** @param {Hand} hand */
function remarkOn({ corrected, expected }) {
  if (corrected !== 0) return say("recap.corrected", { amount: signed(corrected, 5) });
  return expected === null ? "" : say("recap.worth", { amount: signed(Math.round(expected), 5) });
}
