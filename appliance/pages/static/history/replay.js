// One finished hand, step by step, on its game's own felt.

import { address, reasonOf } from "../parts/api.js";
import { drawWords } from "../parts/card.js";
import { button, html } from "../parts/dom.js";
import { downloadHand } from "../parts/download.js";
import { askTableNames } from "../parts/title.js";
import { say } from "../parts/words.js";
import { askAsReader, dayOf, drawMark, readerToken, timeOf, titleOf } from "./hands.js";
import { createPlayback } from "./playback.js";

/** @import { Replay } from "./hands.js" */

/**
 * What createReplay returns, in each game's replay.js.
 * @typedef {{root: HTMLElement, analysis?: HTMLElement, show: (view: object) => void}} Stage
 */

/** @param {string} [table] */
function drawWayBack(table) {
  const url = address("/history");
  if (table) url.searchParams.set("table", table);
  return html("a", { class: "button way-back", href: url.href }, say("replay.all_hands"));
}

/** @param {Replay} hand */
function drawHeading(hand) {
  return html(
    "header",
    { class: "replay-heading" },
    html("h2", {}, drawMark(hand), titleOf(hand)),
    html("p", {}, say("replay.when", { day: dayOf(hand), time: timeOf(hand) })),
    drawWayBack(hand.table),
  );
}

/** @param {Replay} hand one that was played to its end */
function drawDownload({ id, table, number = 0 }) {
  const save = () => downloadHand({ id, table, number }, readerToken());
  return button("button download", save, say("replay.download"));
}

/** @param {Replay} hand @param {Stage} stage @param {string} title the table's name */
function build(hand, stage, title) {
  const said = html("p", { class: "replay-said", role: "status" });
  const lines = hand.steps.map(({ text }, i) =>
    button("step", () => playback.go(i), ...drawWords(text)),
  );
  const list = html("ol", {}, ...lines.map((line) => html("li", {}, line)));
  const playback = createPlayback(hand.steps.length, (at) => {
    const step = hand.steps[at];
    const line = lines[at];
    if (!step || !line) return;
    stage.show({ ...step.view, revision: at });
    said.replaceChildren(html("span", {}, ...drawWords(step.text)));
    for (const other of lines)
      other.setAttribute("aria-current", other === line ? "step" : "false");
    list.scrollTop = line.offsetTop - list.clientHeight / 2;
  });
  const steps = html(
    "section",
    { class: "panel steps" },
    html("h2", { class: "rubric" }, say("replay.steps")),
    list,
  );
  document.title = `${title} · ${titleOf(hand)} · Cardroom`;
  document.body.append(
    html("div", { class: "replay-table" }, stage.root, said, playback.root),
    html(
      "aside",
      { class: "replay-side" },
      drawHeading(hand),
      stage.analysis ?? "",
      steps,
      hand.exportable && !hand.mark ? drawDownload(hand) : "",
    ),
  );
}

/** @param {string} folder */
function loadStyle(folder) {
  const link = html("link", { rel: "stylesheet", href: `/static/${folder}/tv.css` });
  document.head.prepend(link);
  return new Promise((resolve) => Object.assign(link, { onload: resolve, onerror: resolve }));
}

const answer = await askAsReader(`/api/hands/${location.pathname.split("/")[2]}`);
if (answer.status === 200) {
  const { pages, table } = answer.body;
  const [{ createReplay }, names] = await Promise.all([
    import(`../${pages}/replay.js`),
    askTableNames(),
    loadStyle(pages),
  ]);
  const title = names.get(table) ?? table;
  document.body.classList.add("replay");
  build(answer.body, createReplay({ ...answer.body, table: title }), title);
} else {
  const brand = html("p", { class: "brand" }, "Cardroom");
  const reason = html("h1", {}, reasonOf(answer));
  document.body.append(html("main", { class: "door" }, brand, reason, drawWayBack()));
}
