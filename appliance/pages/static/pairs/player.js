// A player's page for a Pidro tournament: entering it, the way to their table, and the standings.

import { html, link, setText } from "../parts/dom.js";
import { drawLanguagePicker } from "../parts/language.js";
import { playAtTable } from "../parts/phone.js";
import { alertTurn } from "../parts/turn-alert.js";
import { inSameLanguage, say } from "../parts/words.js";
import { isUnderWay, tablePage } from "../tournament/view.js";
import { createMatches, createStandings, drawMatch } from "./lists.js";
import { createOwnPair } from "./own-pair.js";
import { describeProgress, describeTerms, matchesOf, playsIn } from "./view.js";

/** @import { Match, View } from "./view.js" */

/**
 * Leads to the match's table, which is how a pair that the host entered by name finds its pad.
 * @param {Match} match
 */
function drawWayToTable(match) {
  return match.table ? link("to-pad", tablePage(match.table), drawMatch(match)) : drawMatch(match);
}

/** @param {import("../parts/phone.js").Phone} phone */
function build(phone) {
  const name = html("h1");
  const facts = html("p", { class: "hint" });
  const own = createOwnPair(phone.act);
  const matches = createMatches(Infinity, drawWayToTable);
  const standings = createStandings(Infinity);
  const earlier = createMatches(Infinity);
  const lobby = link("button quiet", inSameLanguage("/"), say("common.lobby"));
  const root = html(
    "main",
    { class: "tournament column", hidden: "" },
    html("nav", {}, lobby, drawLanguagePicker(true)),
    html("header", {}, name, facts),
    own.root,
    matches.root,
    standings.root,
    earlier.root,
  );
  document.body.append(root);
  /** @type {number | undefined} */
  let round;

  return (/** @type {View} */ view) => {
    root.hidden = false;
    document.title = `${view.name} · Cardroom`;
    setText(name, view.name);
    setText(facts, `${describeProgress(view)} · ${describeTerms(view)}`);
    own.show(view);
    const present = isUnderWay(view) ? matchesOf(view) : [];
    matches.show(say("pairs.round", { round: view.round }), present, view.you);
    standings.show(view);
    const played = view.matches.filter((m) => playsIn(m, view.you) && !present.includes(m));
    earlier.show(say("pairs.your_games"), played);
    if (view.you && view.round > (round ?? view.round)) alertTurn();
    round = view.round;
  };
}

playAtTable(build, say("clock.tournament"));
