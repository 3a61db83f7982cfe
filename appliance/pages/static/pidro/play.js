// A player's phone at a Pidro table.

import { drawWayBack, leaveAfterRound } from "../pairs/after-round.js";
import { drawWords } from "../parts/card.js";
import { button, html, labelled, link, redraw, setText } from "../parts/dom.js";
import { drawLanguagePicker } from "../parts/language.js";
import { playAtTable } from "../parts/phone.js";
import { confirmed, openSheet } from "../parts/sheet.js";
import { shrinkToFit } from "../parts/shrink.js";
import { nameTable } from "../parts/title.js";
import { toast } from "../parts/toast.js";
import { drawAlertSwitch } from "../parts/turn-alert.js";
import { say } from "../parts/words.js";
import { drawEvent, latestNews } from "./commentary.js";
import { createPad } from "./pad.js";
import { createPhoneFelt } from "./phone-felt.js";
import { openRules } from "./rules.js";
import { drawScoreSheet, drawScoreStrip } from "./score.js";
import { createSeating } from "./seating.js";
import { createTurnPanel } from "./turn-panel.js";
import { isBetweenGames, isSeating } from "./view.js";

/** @import { Phone } from "../parts/phone.js" */
/** @import { View } from "./view.js" */

/** A dealer's pool of more cards than this leaves no room for the felt. */
const ROOMY_POOL = 14;

/**
 * Makes the page once there is a view to draw it from.
 * @param {Phone} phone
 * @param {View} view
 */
function createPage(phone, view) {
  const name = html("bdi");
  const seating = createSeating(phone);
  const seatsInSheet = createSeating(phone);
  const felt = createPhoneFelt();
  const scoreSheet = html("div", { class: "score-sheet column" });
  const score = button("score", () => openSheet(say("pidro_page.score"), scoreSheet));
  const news = html("div", { class: "news column", "aria-live": "polite" });
  const turnPanel = createTurnPanel(phone, openTable);
  // The first view may already end with this player's "back" event, so that one counts as unseen.
  let seen = (view.events.at(-1)?.seq ?? 0) - 1;

  function openTable() {
    const tv = link("button", `/tv/${encodeURIComponent(view.table)}`, say("pidro_page.show_tv"));
    const out = view.tournament
      ? drawWayBack(view.tournament)
      : button("button leave", () => leave(phone, view), say("pidro_page.leave_table"));
    const links = html("div", { class: "buttons" }, tv, view.position ? out : "");
    const title = view.fixture
      ? `${name.textContent}`
      : say("common.table_named", { table: name.textContent });
    openSheet(title, seatsInSheet.root, drawAlertSwitch(), links, drawLanguagePicker());
  }

  const rules = html("small");
  const heading = html("h1", { class: "clipped" }, name, rules);
  const top = html(
    "header",
    { class: "top" },
    labelled(link("button quiet back", "/"), say("common.lobby")),
    heading,
    button("button quiet open-rules", () => openRules(view), say("common.rules")),
    button("button quiet open-table", openTable, say("common.table")),
  );
  const root = html("main", { class: "phone" }, top, score);
  root.append(seating.root, felt.root, news, turnPanel.root);
  document.body.append(root);

  return (/** @type {View} */ latest) => {
    // The sheet in which a player takes a seat would hide their cards while their clock runs.
    if (latest.position && !view.position) seatsInSheet.root.closest("dialog")?.close();
    view = latest;
    setText(name, nameTable(view, "pidro_page.title"));
    setText(rules, say(`pidro.rules.${view.rules}`));
    shrinkToFit(heading);
    const back = view.events.some(
      (e) => e.seq > seen && e.type === "back" && e.position === view.position,
    );
    if (back) toast(say("pidro_page.back"), "notice");
    seen = view.events.at(-1)?.seq ?? 0;
    const crowded = view.position !== null && view.players[view.position].hand.length > ROOMY_POOL;
    root.dataset.phase = view.phase;
    root.dataset.revision = `${view.revision}`;
    seating.root.hidden = !isSeating(view);
    score.hidden = isSeating(view);
    felt.root.hidden = isSeating(view) || crowded;
    for (const part of [seating, seatsInSheet, felt, turnPanel]) part.show(view);
    redraw(score, [view.played_as, view.scores, view.points, view.phase, view.highest_bid], () =>
      drawScoreStrip(view),
    );
    redraw(scoreSheet, view.revision, () => drawScoreSheet(view));
    // A player who ran out of time was not looking, so those words stay until their next move.
    const latestEvents = latestNews(view, 1);
    redraw(news, view.timed_out ?? latestEvents, () =>
      view.timed_out
        ? [html("p", { class: "timed-out" }, ...drawWords(view.timed_out))]
        : latestEvents.map(drawEvent),
    );
  };
}

/**
 * @param {Phone} phone
 * @param {View} view
 */
async function leave(phone, view) {
  const question = say("pidro_page.ask_leave");
  const sure =
    isBetweenGames(view) ||
    (await confirmed(question, say("pidro_page.leave_help"), say("pidro_page.leave")));
  if (sure && (await phone.act("leave")).ok) location.assign("/");
}

const watchRound = leaveAfterRound("tournament");

playAtTable((phone) => {
  /** @type {((view: View) => void) | undefined} */
  let show;
  /** @type {View["cards"] | undefined} */
  let cards;
  return (/** @type {View} */ view) => {
    watchRound(view);
    cards ??= view.cards;
    if (cards !== view.cards) return location.reload();
    show ??= (cards === "real" ? createPad : createPage)(phone, view);
    show(view);
  };
});
