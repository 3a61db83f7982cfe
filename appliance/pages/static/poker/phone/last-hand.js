// The sheet that shows how the last hand ended.

import { signed } from "../../parts/chips.js";
import { html } from "../../parts/dom.js";
import { openSheet } from "../../parts/sheet.js";
import { say } from "../../parts/words.js";
import { describeAmendment } from "../betting.js";
import { createBoards } from "../boards.js";
import { createHoleCards } from "../hole-cards.js";
import { boardPictures, holeLights } from "../lights.js";
import { handNames } from "./own-cards.js";

/** @import { Amendment, BettingView, Finisher } from "../frames.js" */

/** @param {BettingView} view */
export function openLastHand({ last_result: last }) {
  if (!last) return;
  const { players, amendments = [] } = last;

  /** @param {Finisher} player */
  function drawHand(player) {
    const row = createHoleCards();
    const lights = holeLights(player, players);
    row.show({ cards: player.hand, places: player.hand.length, lights });
    return row.root;
  }

  /** @param {Finisher} player */
  function drawPlayer(player) {
    const { name, net, folded, hand_name } = player;
    const unnamed = say(folded ? "tv.status.folded" : "phone.not_shown");
    const held = (hand_name && !folded ? handNames(player) : [unnamed]).join("\n");
    const who = html("bdi", { class: "clipped" }, name);
    const result = html("b", { class: net > 0 ? "stack" : "" }, signed(net, 7));
    return html("li", {}, who, html("small", {}, held), drawHand(player), result);
  }

  const boards = createBoards();
  boards.show(boardPictures(last.boards, players));
  const sheet = openSheet(
    `${say("phone.hand", { number: last.hand_number })} · ${last.game_name}`,
    html("p", {}, last.summary),
    ...amendments.map((made) => drawAmendment(made, "amendment", say("tv.correction"))),
    boards.root,
    html("ol", {}, ...[...players].sort((a, b) => b.net - a.net).map(drawPlayer)),
  );
  sheet.classList.add("last-hand");
  sheet.classList.toggle("many-cards", last.hole_cards > 2);
}

/** @param {Amendment} amendment @param {string} classes @param {string} label */
export function drawAmendment(amendment, classes, label) {
  return html("p", { class: classes }, html("b", {}, label, " "), describeAmendment(amendment));
}
