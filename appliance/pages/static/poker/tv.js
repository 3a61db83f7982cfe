// The TV of a poker table, with betting or without.

import { tableID } from "../parts/api.js";
import { followWithBanners } from "../parts/banner.js";
import { html, redraw, setFitted, setText } from "../parts/dom.js";
import { createOnAir } from "../parts/on-air.js";
import { createQR } from "../parts/qr.js";
import { nameTable } from "../parts/title.js";
import { say } from "../parts/words.js";
import { followBeside } from "../tournament/beside.js";
import { pictureOf } from "./picture.js";
import { createStage } from "./stage.js";
import { levelAndStakesOf } from "./tournament.js";

/** @import { BettingView, LiveView } from "./frames.js" */

const onAir = createOnAir();
const invitation = html("div");
const stakes = html("dl", { class: "stakes", hidden: "" });
const surround = { title: tableID(), status: onAir.root, invitation, panels: [stakes] };
const stage = createStage(surround, () => link.now());
const clock = html("div", { class: "level-time" });
const tournament = followBeside({
  onTime(time, { on_break }) {
    const term = say(on_break ? "clock.break" : "clock.head.time");
    clock.replaceChildren(...drawFact(term, time).children);
  },
});

/** @param {LiveView | BettingView} view */
function show(view) {
  const betting = "pot" in view;
  stage.show(pictureOf(view));
  onAir.show(view);
  stage.root.classList.toggle("cards-on-air", !!view.broadcast_live);
  setText(stage.heading, nameTable({ table_name: view.table_name ?? view.tournament?.name }));
  tournament.turnTo(view.tournament?.id);
  const [closing, phones] = betting ? [view.cashing_out, view.chips !== "physical"] : [false, true];
  redraw(invitation, [betting, closing, phones, !view.tournament], () => {
    if (view.tournament) return [];
    if (closing) return [html("p", { class: "cashing-out" }, say("tv.cashing_out"))];
    return phones ? [createQR(say(betting ? "tv.scan_to_play" : "tv.scan_to_join"))] : [];
  });
  stakes.hidden = !betting && !view.tournament;
  stakes.replaceChildren(...drawStakes(view));
}

/** @param {LiveView | BettingView} view */
function drawStakes(view) {
  const waiting = "pot" in view ? view.waiting : [];
  return [
    waiting.length > 0 ? drawFact(say("stakes.waiting"), `${waiting.length}`) : "",
    view.tournament ? clock : "",
    ...levelAndStakesOf(view).map(([term, value]) => drawFact(term, value)),
  ];
}

/** @param {string} term @param {string} value */
function drawFact(term, value) {
  const figure = html("dd");
  setFitted(figure, value);
  return html("div", {}, html("dt", {}, term), figure);
}

document.body.append(stage.root);
const link = followWithBanners(tableID(), show);
