// The TV of a Pidro table.

import { leaveAfterRound } from "../pairs/after-round.js";
import { tableID } from "../parts/api.js";
import { followWithBanners } from "../parts/banner.js";
import { html, setText } from "../parts/dom.js";
import { createOnAir } from "../parts/on-air.js";
import { createQR } from "../parts/qr.js";
import { shrinkToFit } from "../parts/shrink.js";
import { nameTable } from "../parts/title.js";
import { say } from "../parts/words.js";
import { createStage } from "./stage.js";
import { isSeating } from "./view.js";

const table = tableID();
const rules = html("p");
const how = html("p");
const code = html("div", {}, rules, html("b", {}, table), how);
const welcome = html("div", { class: "welcome", hidden: "" }, createQR(""), code);
const onAir = createOnAir();
const invitation = createQR(say("pidro_page.scan_to_join"));
const extras = { title: table, middle: [welcome], status: onAir.root, invitation };
const stage = createStage(extras, () => link.now());

const watchRound = leaveAfterRound("clock");

/** @param {import("./view.js").View} view */
function show(view) {
  watchRound(view);
  setText(stage.heading, nameTable(view, "pidro_page.title"));
  shrinkToFit(stage.heading);
  setText(rules, `${say("game.pidro")} · ${say(`pidro.rules.${view.rules}`)}`);
  setText(how, say(view.cards === "real" ? "pad_page.scan" : "pidro_page.scan_to_sit"));
  welcome.hidden = !isSeating(view);
  stage.show(view);
  onAir.show(view);
}

document.body.append(stage.root);
const link = followWithBanners(table, show);
