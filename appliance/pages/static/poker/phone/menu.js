// The sheet of all that a player does between hands.

import { tableID } from "../../parts/api.js";
import { chips } from "../../parts/chips.js";
import { html, link } from "../../parts/dom.js";
import { download } from "../../parts/download.js";
import { drawLanguagePicker } from "../../parts/language.js";
import { closingButton, confirmed, openSheet } from "../../parts/sheet.js";
import { drawSwitch } from "../../parts/switch.js";
import { drawAlertSwitch } from "../../parts/turn-alert.js";
import { say } from "../../parts/words.js";
import { pageOf } from "../../tournament/view.js";
import { isIn, seatAt } from "../betting.js";
import { openTopUp } from "./buy-in.js";
import { openGameChoice } from "./game-choice.js";
import { openLastHand } from "./last-hand.js";

/** @import { BettingView } from "../frames.js" */
/** @import { Phone } from "../../parts/phone.js" */

/**
 * @param {Phone} phone
 * @param {() => BettingView} current the table moves on while the sheet is open
 */
export function openMenu(phone, current) {
  const own = seatAt(current());
  const { tournament } = current();
  const staying = own !== undefined && !own.leave_after_hand;
  const recap = `/recap?table=${encodeURIComponent(tableID())}`;
  const hands = `/api/tables/${encodeURIComponent(tableID())}/phh?mine`;
  const sit = own?.sitting_out ? "sit_in" : "sit_out";

  /** @param {string} name @param {boolean} enabled @param {() => unknown} press */
  function item(name, enabled, press, classes = name) {
    const made = closingButton(classes, say(`phone.do.${name}`), press);
    return Object.assign(made, { disabled: !enabled });
  }

  function drawChips() {
    if (tournament) {
      const page = pageOf("tournament", tournament.id);
      return link("button to-tournament", page, say("entrant.see_tournament"));
    }
    if (current().chips === "physical") return html("p", {}, say("buy_in.ask_dealer"));
    return item("top_up", staying, () => openTopUp(phone, current()));
  }

  const save = () => download(hands, `${tableID()}.phhs`, phone.player.token);
  const pick = () => openGameChoice(current(), (game) => phone.act("set_variant", game));
  const sheet = openSheet(
    say("common.table_named", { table: current().table_name ?? tableID() }),
    drawAlertSwitch(),
    own && current().straddle ? drawStraddle(phone, current(), !!own.straddles) : "",
    current().game_choices ? item("pick", true, pick) : "",
    drawChips(),
    item(sit, staying, () => phone.act(sit)),
    item("last", !!current().last_result, () => openLastHand(current())),
    link("button to-recap", recap, say("title.recap")),
    closingButton("hands", say("phone.download"), save),
    link("button to-ledger", "/ledger", say("title.ledger")),
    tournament ? "" : item("quit", staying, () => leave(phone, current()), "danger leave"),
    drawLanguagePicker(),
  );
  sheet.classList.add("menu");
}

/**
 * @param {Phone} phone
 * @param {BettingView} view
 * @param {boolean} on
 */
function drawStraddle(phone, { big_blind }, on) {
  const help = say("phone.straddle.help", { amount: chips(2 * big_blind) });
  const change = async (/** @type {boolean} */ on) => (await phone.act("straddle", { on })).ok;
  return drawSwitch("straddle", say("phone.straddle"), help, on, change);
}

/**
 * @param {Phone} phone
 * @param {BettingView} view
 */
async function leave(phone, view) {
  const own = seatAt(view);
  if (!own) return;
  const folds = isIn(own) && view.phase === "betting" && own.stack > 0;
  const key = folds ? "phone.leave.folds" : "phone.leave.may_fold";
  const consequence =
    view.chips === "physical"
      ? say("phone.leave.physical")
      : say(key, { amount: chips(own.stack) });
  const question = say("phone.leave.question");
  if (await confirmed(question, consequence, say("phone.leave.yes"))) phone.act("leave");
}
