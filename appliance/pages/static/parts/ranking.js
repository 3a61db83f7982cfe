// A table with many rows. A phone scrolls it, and a TV turns its pages by itself.

import { button, html, labelled, redraw } from "./dom.js";
import { say } from "./words.js";

const PAGE_MS = 10_000;

/**
 * @template Row
 * @typedef {object} Column
 * @property {string} name the class of its cells
 * @property {string} title
 * @property {(row: Row) => Node | string} draw
 */

/**
 * Makes a panel with a table under a heading.
 * @param {string} name its class
 * @param {number} perPage how many rows a TV has room for
 */
export function createRanking(name, perPage) {
  const heading = html("h2", { class: "rubric" });
  const pages = html("div", { class: "pages" });
  const empty = html("p", { class: "empty" });
  const table = html("table");
  const top = html("header", {}, heading, pages);
  const root = html("section", { class: `panel ranking ${name}` }, top, empty, table);
  let page = 0;
  let timer = 0;

  /** @param {number} wanted */
  function turnTo(wanted) {
    const rows = [...(table.tBodies[0]?.rows ?? [])];
    const count = Math.ceil(rows.length / perPage);
    if (wanted !== page || !timer) {
      clearTimeout(timer);
      timer = setTimeout(turnByItself, PAGE_MS);
    }
    page = wanted < count ? wanted : 0;
    for (const [i, row] of rows.entries()) {
      row.classList.toggle("off-page", Math.floor(i / perPage) !== page);
    }
    redraw(pages, count, () => (count > 1 ? Array.from({ length: count }, drawDot) : []));
    for (const [i, dot] of [...pages.children].entries()) dot.ariaPressed = `${i === page}`;
  }

  function turnByItself() {
    timer = 0;
    turnTo(root.matches(":focus-within") ? page : page + 1);
  }

  /** @param {unknown} _ @param {number} i */
  function drawDot(_, i) {
    const dot = button("dot", () => turnTo(i));
    return labelled(dot, say("ranking.page", { number: i + 1 }));
  }

  return {
    root,
    /**
     * @template Row
     * @param {object} content
     * @param {string} content.title
     * @param {Column<Row>[]} content.columns
     * @param {Row[]} content.rows
     * @param {string} [content.ifEmpty]
     * @param {(row: Row) => string} [content.classOf]
     */
    show({ title, columns, rows, ifEmpty = "", classOf = () => "" }) {
      const renewed = heading.textContent !== title;
      heading.textContent = title;
      empty.textContent = ifEmpty;
      empty.hidden = rows.length > 0;
      table.hidden = rows.length === 0;
      root.style.setProperty("--rows", `${Math.min(rows.length, perPage)}`);
      redraw(table, [columns, rows, rows.map(classOf)], () => {
        const titles = columns.map((c) => html("th", { class: c.name, scope: "col" }, c.title));
        const lines = rows.map((row) => {
          const cells = columns.map((c) => html("td", { class: c.name }, c.draw(row)));
          return html("tr", { class: classOf(row) }, ...cells);
        });
        return [html("thead", {}, html("tr", {}, ...titles)), html("tbody", {}, ...lines)];
      });
      turnTo(renewed ? 0 : page);
    },
  };
}

/**
 * Draws a rank, as a medal for the first three.
 * @param {number} rank
 */
export function drawRank(rank) {
  return html("b", { class: `medal rank-${rank}` }, `${rank}`);
}
