// The finished hands, latest first, a page at a time.

import { address, reasonOf } from "../parts/api.js";
import { drawCard, drawTile } from "../parts/card.js";
import { button, html, link, setText } from "../parts/dom.js";
import { askTableNames } from "../parts/title.js";
import { say } from "../parts/words.js";
import { askAsReader, dayOf, drawMark, timeOf, titleOf } from "./hands.js";

/** @typedef {import("./hands.js").Entry} Entry */

const table = new URLSearchParams(location.search).get("table") ?? "";
const names = await askTableNames();
const filter = html("select", {}, html("option", { value: "" }, say("history.all_tables")));
const days = html("div", { class: "days" });
const status = html("p", { class: "no-hands", role: "status" });
const more = button("button more", loadMore, say("history.earlier"));
/** @type {number | null} */
let cursor = null;
/** @type {{day: string, list: HTMLElement} | undefined} */
let latest;

async function loadMore() {
  more.disabled = true;
  const answer = await askAsReader(
    `/api/hands?${new URLSearchParams({ table, before: `${cursor ?? ""}` })}`,
  );
  more.disabled = false;
  if (answer.status !== 200) {
    setText(status, answer.status === 404 ? say("history.no_table", { table }) : reasonOf(answer));
    return;
  }
  cursor = answer.body.next;
  more.hidden = cursor === null;
  for (const entry of answer.body.hands) add(entry);
  setText(status, latest ? "" : say("history.none"));
}

/** @param {Entry} entry */
function add(entry) {
  if (latest?.day !== dayOf(entry)) {
    latest = { day: dayOf(entry), list: html("ol", { class: "hands column" }) };
    days.append(html("h2", { class: "rubric" }, latest.day), latest.list);
  }
  latest.list.append(html("li", {}, drawEntry(entry)));
  addFilter(entry.table); // It may have closed since.
}

/** @param {Entry} entry */
function drawEntry(entry) {
  const players = entry.players.flatMap((name, i) => [i > 0 ? ", " : "", html("bdi", {}, name)]);
  const standing = entry.standing ? html("span", { class: "hand-standing" }, entry.standing) : "";
  return link(
    "hand",
    address(`/history/${encodeURIComponent(entry.id)}`).href,
    html(
      "span",
      { class: "hand-where" },
      html("b", {}, names.get(entry.table) ?? entry.table),
      ` · ${titleOf(entry)}`,
    ),
    html("time", { datetime: entry.ended_at }, timeOf(entry)),
    html("span", { class: "hand-summary" }, drawMark(entry), entry.summary, standing),
    html("span", { class: "hand-players clipped" }, ...players),
    html("span", { class: "hand-boards" }, ...drawBoards(entry)),
  );
}

/** @param {Entry} entry */
function drawBoards({ board, boards = [board] }) {
  const draw = boards.length > 1 ? drawTile : drawCard;
  return boards.map((cards) => html("span", { class: "hand-board" }, ...cards.map(draw)));
}

/** @param {string} id a table to filter by */
function addFilter(id) {
  if (![...filter.options].some(({ value }) => value === id))
    filter.add(new Option(names.get(id) ?? id, id));
}

filter.addEventListener("change", () => {
  const url = address("/history");
  if (filter.value) url.searchParams.set("table", filter.value);
  location.assign(url);
});
addFilter(table);
filter.value = table;
more.hidden = true;
document.body.append(
  html(
    "main",
    { class: "history column" },
    html(
      "header",
      {},
      link("brand", address("/").href, "Cardroom"),
      html("h1", {}, say("title.history")),
      html("label", { class: "field" }, html("span", {}, say("common.table")), filter),
    ),
    days,
    status,
    more,
  ),
);
loadMore();
for (const id of names.keys()) addFilter(id);
