// Where a player stands in a Pidro tournament, with what they can do about it.

import { chips } from "../parts/chips.js";
import { button, html, link, redraw } from "../parts/dom.js";
import { createForm, field } from "../parts/form.js";
import { confirmed } from "../parts/sheet.js";
import { say } from "../parts/words.js";
import { tell } from "../tournament/standing.js";
import { describeBuyIn, isUnderWay, tablePage } from "../tournament/view.js";
import { drawMatch } from "./lists.js";
import { describeWait, matchesOf, playsIn } from "./view.js";

/** @import { Act } from "../parts/phone.js" */
/** @import { Match, Pair, View } from "./view.js" */

/** @param {Act} act */
export function createOwnPair(act) {
  // The form is made once, so that other people's entries do not clear what is being typed.
  const pairName = { name: "pair_name", maxlength: 40, autocomplete: "off" };
  const fields = [field(say("pairs.pair_name"), pairName)];
  const form = createForm(say("pairs.enter_pair"), fields, async ({ pair_name }) => {
    await act("register", { pair_name: pair_name?.trim() });
    return "";
  });
  const words = html("div", { class: "column own-pair", "aria-live": "polite" });
  return {
    root: html("section", { class: "panel standing column" }, words, form),
    /** @param {View} view */
    show(view) {
      const { you, status, cancelled, entry_open, entrants } = view;
      const match = matchesOf(view).find((m) => playsIn(m, you));
      const seeking = entrants.filter((pair) => pair.seeks_partner);
      form.hidden = you !== null || !entry_open;
      const facts = [you, status, cancelled, entry_open, match, seeking, describeWait(view)];
      redraw(words, facts, () => {
        if (cancelled) return tell(say("clock.cancelled"), say("clock.refunded"));
        return you ? drawOwn(view, you, match, act) : drawEntry(view, seeking, act);
      });
    },
  };
}

/** @param {View} view @param {Pair[]} seeking @param {Act} act */
function drawEntry(view, seeking, act) {
  if (view.status === "finished") return tell(say("clock.finished"));
  const joins = seeking.map(({ player_id, name }) => {
    const join = () => act("register", { with: player_id });
    return button("button join", join, say("pairs.join", { name }));
  });
  if (isUnderWay(view)) {
    const help = view.play === "physical" ? say("pairs.pick_table_help") : "";
    return [...tell(say("pairs.pick_table"), help), ...joins];
  }
  const how = view.settings.buy_in > 0 ? `${say(`entrant.pay.${view.play}`)} ` : "";
  return [...tell(describeBuyIn(view.settings), how + say("pairs.enter_help")), ...joins];
}

/** @param {View} view @param {Pair} you @param {Match | undefined} match @param {Act} act */
function drawOwn(view, you, match, act) {
  if (you.place !== null) {
    const place = { place: you.place, entries: view.entrants.length };
    const heading = you.place === 1 ? say("pairs.you_won") : say("pairs.you_finished", place);
    const prize = say("entrant.prize", { amount: chips(you.prize) });
    return [...tell(heading), you.prize > 0 ? html("p", { class: "won" }, prize) : ""];
  }
  if (you.withdrawn) return tell(say("pairs.you_withdrew"));
  if (match) return drawRound(view, you, match);
  async function withdraw() {
    const verb = say("entrant.withdraw");
    if (await confirmed(say("entrant.ask_withdraw"), say("entrant.withdraw_help"), verb)) {
      act("withdraw");
    }
  }
  const next = say(you.seeks_partner ? "pairs.awaits_partner" : "pairs.awaits_draw");
  const leave = button("button withdraw", withdraw, say("entrant.withdraw"));
  return [...tell(you.name, next), view.status === "registering" ? leave : ""];
}

/** @param {View} view @param {Pair} you @param {Match} match */
function drawRound(view, you, match) {
  if (match.table_number === 0) return tell(say("pairs.your_bye"), describeWait(view));
  const team = match.north_south.player_id === you.player_id ? "north_south" : "east_west";
  const verb = say(view.play === "phones" ? "entrant.play" : "pairs.to_pad");
  const tone = match.source ? "" : "primary";
  const number = [html("dt", {}, say("common.table")), html("dd", {}, `${match.table_number}`)];
  return [
    html("dl", { class: "your-seat" }, html("div", {}, ...number)),
    html("p", { class: "hint" }, match.source ? describeWait(view) : say(`pairs.sit.${team}`)),
    drawMatch(match),
    match.table ? link(`button to-table ${tone}`, tablePage(match.table), verb) : "",
  ];
}
