// The score pad of a Pidro table with real cards, on a player's phone or the dealer's screen.

import { button, html, labelled, link, redraw, setText } from "../parts/dom.js";
import { shrinkToFit } from "../parts/shrink.js";
import { nameTable } from "../parts/title.js";
import { toast } from "../parts/toast.js";
import { say } from "../parts/words.js";
import { figure } from "./commentary.js";
import { createEntry } from "./pad-entry.js";
import { chooseDealer, openMenu } from "./pad-menu.js";
import { openRules } from "./rules.js";
import { drawScoreSheet } from "./score.js";
import { nameAt, pairName, TEAMS } from "./view.js";

/** @import { Actor } from "../parts/phone.js" */
/** @import { View } from "./view.js" */

/**
 * Makes the page once there is a view to draw it from.
 * @param {Actor} actor
 * @param {View} view
 */
export function createPad(actor, view) {
  const name = html("bdi");
  const rules = html("small");
  const board = html("div", { class: "pad-board", "aria-live": "polite" });
  const dealer = button("button quiet pad-dealer", () => chooseDealer(actor, view));
  const undo = button("button pad-undo", () => actor.move("undo"), say("pad_page.undo"));
  const attributes = { class: "score-sheet column", tabindex: 0, role: "region" };
  const sheet = labelled(html("div", attributes), say("pidro_page.score"));
  const entry = createEntry(actor);
  const heading = html("h1", { class: "clipped" }, name, rules);
  const top = html(
    "header",
    { class: "top" },
    labelled(link("button quiet back", "/"), say("common.lobby")),
    heading,
    button("button quiet open-rules", () => openRules(view), say("common.rules")),
    button("button quiet open-table", () => openMenu(actor, view), say("common.table")),
  );
  const tools = html("div", { class: "pad-tools" }, dealer, undo);
  const root = html("main", { class: "phone pad" }, top, board, tools, sheet, entry.root);
  document.body.append(root);
  let seen = view.events.at(-1)?.seq ?? 0;

  return (/** @type {View} */ latest) => {
    view = latest;
    root.dataset.phase = view.phase;
    root.dataset.revision = `${view.revision}`;
    setText(name, nameTable(view, "pidro_page.title"));
    setText(rules, say(`pidro.rules.${view.rules}`));
    shrinkToFit(heading);
    const undone = view.events.filter(({ seq, type }) => seq > seen && type === "undone").at(-1);
    if (undone) toast(say(undone.key, { ...undone.args }), "notice");
    seen = view.events.at(-1)?.seq ?? 0;
    const pairs = TEAMS.map((team) => pairName(view, team));
    redraw(board, [pairs, view.scores, view.games_won, view.goal, view.winner], () =>
      TEAMS.map((team) => drawTeam(view, team)),
    );
    const deals = say("pad.event.dealer", { seat: nameAt(view, view.current_dealer ?? "north") });
    setText(dealer, deals);
    dealer.disabled = !view.keeps_score;
    undo.hidden = !view.keeps_score;
    undo.disabled = !view.undo;
    labelled(
      undo,
      view.undo ? say("pad_page.undo_what", { what: view.undo }) : say("pad_page.undo"),
    );
    entry.show(view);
    redraw(sheet, view.revision, () => drawScoreSheet(view));
    const inTricks = view.phase === "playing" && view.tricks.length > 0;
    const newest = sheet.querySelector(inTricks ? ".shown:last-child" : "tr:last-child");
    newest?.scrollIntoView({ block: "nearest" });
  };
}

/**
 * @param {View} view
 * @param {import("./view.js").Team} team
 */
function drawTeam(view, team) {
  const { winner, goal, games_won } = view;
  const won = winner === team;
  return html(
    "div",
    { class: `panel ${won ? "won" : ""}`, "data-team": team },
    html("bdi", { class: "clipped" }, pairName(view, team)),
    html(
      "p",
      {},
      html("b", {}, figure(view.scores[team])),
      html("small", {}, won ? say("pad_page.winners") : say("pidro_page.goal", { goal })),
    ),
    html("small", { class: "clipped" }, say("pad_page.games_won", { count: games_won[team] })),
  );
}
