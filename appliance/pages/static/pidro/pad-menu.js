// What is seldom needed on the score pad: names for the seats, the dealer, and a fresh start.

import { drawWayBack } from "../pairs/after-round.js";
import { address } from "../parts/api.js";
import { button, html, link } from "../parts/dom.js";
import { createForm, field } from "../parts/form.js";
import { drawLanguagePicker } from "../parts/language.js";
import { closingButton, confirmed, openSheet } from "../parts/sheet.js";
import { nameTable } from "../parts/title.js";
import { say } from "../parts/words.js";
import { drawGroup, drawSeatKeys } from "./pad-entry.js";
import { isSeating, POSITIONS, positionName } from "./view.js";

/** @import { Actor } from "../parts/phone.js" */
/** @import { View } from "./view.js" */

/**
 * @param {Actor} actor
 * @param {View} view
 */
export function openMenu(actor, view) {
  const table = encodeURIComponent(view.table);
  const links = html(
    "div",
    { class: "buttons" },
    link("button", `/tv/${table}`, say("pidro_page.show_tv")),
    link("button", address(`/history?table=${table}`).href, say("pad_page.history")),
  );
  const mayClear = view.keeps_score && !view.tournament && !isSeating(view);
  const standUp = view.position
    ? closingButton("leave", say("pad_page.stand_up"), () => actor.act("leave"))
    : "";
  const name = nameTable(view, "pidro_page.title");
  const sheet = openSheet(
    view.fixture ? name : say("common.table_named", { table: name }),
    view.keeps_score && !view.tournament ? drawNames(actor, view, () => sheet.close()) : "",
    links,
    view.tournament ? drawWayBack(view.tournament) : standUp,
    mayClear ? button("button clear-pad", clear, say("pad_page.clear")) : "",
    drawLanguagePicker(),
  );

  async function clear() {
    sheet.close();
    const [question, help] = [say("pad_page.ask_clear"), say("pad_page.clear_help")];
    if (await confirmed(question, help, say("pad_page.clear"))) actor.act("clear_pad");
  }
}

/**
 * A seat that is taken with a phone has its player's name.
 * @param {Actor} actor
 * @param {View} view
 * @param {() => void} done
 */
function drawNames(actor, { players }, done) {
  const fields = POSITIONS.map((position) => {
    const { name, occupied } = players[position];
    const input = { name: position, value: name, maxlength: 40, autocomplete: "off" };
    return field(positionName(position), occupied ? { ...input, disabled: "" } : input);
  });
  const names = html("div", { class: "pad-names" }, ...fields);
  return createForm(say("pad_page.save_names"), [names], async (typed) => {
    const changed = POSITIONS.filter(
      (seat) => (typed[seat] ?? players[seat].name) !== players[seat].name,
    );
    const payload = Object.fromEntries(changed.map((seat) => [seat, typed[seat]?.trim()]));
    if ((await actor.act("name_seats", payload)).ok) done();
    return "";
  });
}

/**
 * @param {Actor} actor
 * @param {View} view
 */
export function chooseDealer(actor, view) {
  const keys = drawSeatKeys(view, (position) => {
    sheet.close();
    actor.act("set_dealer", { position });
  });
  const question = say("pad_page.ask_dealer");
  const sheet = openSheet(question, drawGroup("seat-keys", question, keys));
}
