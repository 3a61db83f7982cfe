// A player's page for a tournament: entering it, their seat, the clock, and how it ended for them.

import { chips } from "../parts/chips.js";
import { html, link, redraw, setText } from "../parts/dom.js";
import { drawLanguagePicker } from "../parts/language.js";
import { playAtTable } from "../parts/phone.js";
import { alertTurn } from "../parts/turn-alert.js";
import { inSameLanguage, say } from "../parts/words.js";
import { createUsher } from "./beside.js";
import { createLevel } from "./level.js";
import { createStanding } from "./standing.js";
import { describePlace, drawPrizes, drawStructure, drawTable, drawTerms } from "./tables.js";
import { byPlace, describeSeat, describeStatus, isUnderWay, pageOf } from "./view.js";

/** @import { Entrant, View } from "./view.js" */

/** @param {string} title @param {Element} body */
function drawFold(title, body) {
  return html("details", { class: "panel more" }, html("summary", {}, title), body);
}

/** @param {View} view */
function drawPlayers(view) {
  /** @param {Entrant} entrant */
  function describe(entrant) {
    if (entrant.place !== null) return entrant.prize > 0 ? chips(entrant.prize) : "";
    return view.play === "phones" && isUnderWay(view)
      ? chips(entrant.stack)
      : describeSeat(entrant);
  }
  const ranked = byPlace(view.entrants);
  if (view.play === "phones")
    ranked.sort((a, b) => (a.place ?? 0) - (b.place ?? 0) || b.stack - a.stack);
  const rows = ranked.map((e) => [describePlace(e), html("bdi", {}, e.name), describe(e)]);
  return drawTable("players", [], rows);
}

/** @param {import("../parts/phone.js").Phone} phone */
function build(phone) {
  const name = html("h1");
  const facts = html("p", { class: "hint" });
  const standing = createStanding(phone.act);
  const level = createLevel();
  const terms = html("section", { class: "panel column" });
  const [players, structure] = [html("div"), html("div")];
  const lobby = link("button quiet", inSameLanguage("/"), say("common.lobby"));
  const root = html(
    "main",
    { class: "tournament column", hidden: "" },
    html("nav", {}, lobby, drawLanguagePicker(true)),
    html("header", {}, name, facts),
    standing.root,
    level.root,
    terms,
    drawFold(say("clock.players"), players),
    drawFold(say("clock.structure"), structure),
    link("button", pageOf("clock"), say("clock.title")),
  );
  document.body.append(root);
  const usher = createUsher();
  /** @type {string | undefined} */
  let seat;

  /**
   * Tells the player of a new seat, and takes them to it if they play by phone. One who has only
   * come from their table to look at the standings is left here.
   * @param {View} view
   */
  function followSeat({ you, play }) {
    const now = `${you?.table} ${you?.seat}`;
    if (seat !== undefined && now !== seat) {
      if (you?.table) alertTurn();
      if (play === "phones") usher(you?.table);
    }
    seat = now;
  }

  return (/** @type {View} */ view) => {
    const { settings, prizes, deal, entry_open, rebuy_open, add_on_open } = view;
    root.hidden = false;
    document.title = `${view.name} · Cardroom`;
    setText(name, view.name);
    setText(facts, `${view.game_name} · ${describeStatus(view)}`);
    standing.show(view);
    level.show(view);
    terms.hidden = view.cancelled;
    redraw(terms, [settings, prizes, deal, entry_open, rebuy_open, add_on_open], () => [
      view.prize_pool > 0 ? drawPrizes(view) : "",
      drawTerms(view),
    ]);
    redraw(players, view.entrants, () => [drawPlayers(view)]);
    redraw(structure, settings.levels, () => [drawStructure(view)]);
    followSeat(view);
  };
}

playAtTable(build, say("clock.tournament"));
