// The ledger's lists, which fit a TV however long they grow.

import { signed, toneOf } from "../parts/chips.js";
import { html, redraw, setFitted, setText } from "../parts/dom.js";
import { measured } from "../parts/measure.js";
import { say } from "../parts/words.js";

const PAGE_MS = 8000;

/** With more rows than this in a list, a TV gives every list its full height. */
const ROOMY_ROWS = 8;

/**
 * Makes a list under a heading.
 * @param {string} name
 * @param {string} [kind] the list that it looks like
 */
export function createList(name, kind = name) {
  const title = say(`ledger.title.${name}`);
  const list = measured(html("ol", { tabindex: 0, "aria-label": title }));
  const note = html("p");
  setInterval(() => turnPage(list), PAGE_MS);
  return {
    root: html(
      "section",
      { class: `panel ${kind}` },
      html("h2", { class: "rubric" }, title),
      note,
      list,
    ),
    /**
     * @template Item
     * @param {Item[]} items
     * @param {(item: Item, index: number, items: Item[]) => Node} draw
     * @param {string} [remark]
     */
    show(items, draw, remark = "") {
      setText(note, remark || items.length > 0 ? remark : say(`ledger.empty.${name}`));
      list.hidden = items.length === 0;
      list.style.setProperty("--rows", `${items.length}`);
      list.classList.toggle("long", items.length > ROOMY_ROWS);
      redraw(list, items, () => items.map(draw));
    },
  };
}

/**
 * Shows the next part of a list that is too long even in small type, since nobody scrolls a TV.
 * @param {HTMLElement} list
 */
function turnPage(list) {
  if (list.matches(":hover, :focus")) return;
  const next = list.scrollTop + list.clientHeight;
  list.scrollTop = next < list.scrollHeight - 1 ? next - 0.1 * list.clientHeight : 0;
}

/** @param {string} name */
export function drawName(name) {
  const line = html("bdi", { class: "clipped" });
  setFitted(line, name);
  return line;
}

/**
 * Makes a row for a win or a loss, with a bar in proportion to the largest in its list.
 * @param {{name: string, net: number}} result
 * @param {string} facts
 * @param {{net: number}[]} all
 */
export function drawNet({ name, net }, facts, all) {
  const row = html(
    "li",
    { class: toneOf(net) },
    html("p", { class: "who" }, drawName(name)),
    html("b", { class: "amount" }, signed(net)),
    html("small", {}, facts),
  );
  const largest = Math.max(1, ...all.map((result) => Math.abs(result.net)));
  row.style.setProperty("--share", `${Math.abs(net) / largest}`);
  row.style.setProperty("--length", `${signed(net).length}`);
  return row;
}
