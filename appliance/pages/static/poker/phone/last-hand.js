// The sheet that shows how the last hand ended.

import { createCardRow } from "../../parts/card.js";
import { signed } from "../../parts/chips.js";
import { html } from "../../parts/dom.js";
import { openSheet } from "../../parts/sheet.js";
import { say } from "../../parts/words.js";
import { describeAmendment } from "../betting.js";
import { winningCards } from "../frames.js";

/** @import { Amendment, BettingView, Finisher } from "../frames.js" */

/** @param {BettingView} view */
export function openLastHand({ last_result: last }) {
  if (!last) return;
  const { players, amendments = [] } = last;

  /** @param {Finisher["hand"]} faces */
  function drawCards(faces) {
    const row = createCardRow();
    row.show(faces, winningCards(players));
    return row.root;
  }

  /** @param {Finisher} player */
  function drawPlayer({ name, net, folded, hand, hand_name }) {
    const held = folded ? say("tv.status.folded") : hand_name || say("phone.not_shown");
    const who = html("bdi", { class: "clipped" }, name);
    const result = html("b", { class: net > 0 ? "stack" : "" }, signed(net, 7));
    return html("li", {}, who, html("small", {}, held), drawCards(hand), result);
  }

  openSheet(
    say("phone.hand", { number: last.hand_number }),
    html("p", {}, last.summary),
    ...amendments.map((made) => drawAmendment(made, "amendment", say("tv.correction"))),
    drawCards(last.board),
    html("ol", {}, ...[...players].sort((a, b) => b.net - a.net).map(drawPlayer)),
  ).classList.add("last-hand");
}

/** @param {Amendment} amendment @param {string} classes @param {string} label */
export function drawAmendment(amendment, classes, label) {
  return html("p", { class: classes }, html("b", {}, label, " "), describeAmendment(amendment));
}
