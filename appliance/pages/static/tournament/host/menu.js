// The sheet of what a host does once in an evening, if at all.

import { html, link } from "../../parts/dom.js";
import { drawLanguagePicker } from "../../parts/language.js";
import { closingButton, confirmed, openSheet } from "../../parts/sheet.js";
import { say } from "../../parts/words.js";
import { pageOf } from "../view.js";

/**
 * @param {import("./desk.js").Desk<import("./desk.js").Common>} host
 * @param {Node[]} own the choices that only this game has
 */
export function openMenu(host, own) {
  const view = host.view();
  const over = view.status === "finished";

  async function cancel() {
    const verb = say("director.do.cancel");
    if (await confirmed(say("director.ask_cancel"), say("director.cancel_help"), verb))
      host.act("cancel");
  }

  function openLog() {
    const lines = host.view().log.map(({ text }) => html("li", {}, text));
    openSheet(say("director.log"), html("ol", { class: "log", reversed: "" }, ...lines.reverse()));
  }

  const settings = `/admin?tournament=${encodeURIComponent(view.id)}#tournaments`;
  const choices = [
    link("button to-clock", pageOf("clock"), say("clock.title")),
    link("button to-sheet", pageOf("sheet"), say("director.print")),
    view.log.length > 0 && closingButton("open-log", say("director.log"), openLog),
    !over && link("button to-settings", settings, say("director.settings")),
    ...own,
    !view.cancelled && closingButton("danger cancel", say("director.do.cancel"), cancel),
  ];
  openSheet(
    view.name,
    html("div", { class: "choices" }, ...choices.filter((choice) => choice !== false)),
    drawLanguagePicker(),
  );
}
