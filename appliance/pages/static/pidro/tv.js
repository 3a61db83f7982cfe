// The TV of a Pidro table.

import { tableID } from "../parts/api.js";
import { followWithBanners } from "../parts/banner.js";
import { html, redraw, setText } from "../parts/dom.js";
import { createFelt } from "../parts/felt.js";
import { createOnAir } from "../parts/on-air.js";
import { createQR } from "../parts/qr.js";
import { say } from "../parts/words.js";
import { createCross } from "./cross.js";
import { drawVerdict } from "./story.js";
import { createPanels } from "./tv-panels.js";
import { createPidroSeat } from "./tv-seat.js";
import { isScored, isSeating, POSITIONS } from "./view.js";

const table = tableID();
const cross = createCross();
const verdict = html("div", { class: "verdict", hidden: "" });
const rules = html("p");
const code = html(
  "div",
  {},
  rules,
  html("b", {}, table),
  html("p", {}, say("pidro_page.scan_to_sit")),
);
const welcome = html("div", { class: "welcome", hidden: "" }, createQR(""), code);
const panels = createPanels();
const onAir = createOnAir();
const felt = createFelt({
  title: table,
  middle: [cross.root, verdict, welcome],
  status: onAir.root,
  invitation: createQR(say("pidro_page.scan_to_join")),
  panels: panels.roots,
});
const seats = POSITIONS.map((position) => createPidroSeat(position, () => link.now()));

/** @param {import("./view.js").View} view */
function show(view) {
  felt.root.dataset.phase = view.phase;
  setText(rules, `${say("game.pidro")} · ${say(`pidro.rules.${view.rules}`)}`);
  welcome.hidden = !isSeating(view);
  verdict.hidden = !isScored(view);
  cross.root.hidden = isSeating(view) || isScored(view);
  redraw(verdict, view.revision, () => drawVerdict(view));
  for (const part of [...seats, cross, panels, onAir]) part.show(view);
}

document.title = say("pidro_page.title", { table });
felt.arrange(seats.map((seat) => seat.root));
document.body.append(felt.root);
const link = followWithBanners(table, show);
