// A list that fills its box on a TV: in the largest type that fits, and in pages if that is too small.

import { html, redraw, setText } from "../../parts/dom.js";
import { shrinkToFit } from "../../parts/shrink.js";

const PAGE_MS = 8000;

/**
 * @typedef {object} Shape
 * @property {number} width of an item, in its own em
 * @property {number} height
 * @property {number} smallest the size of its type, in the em of the stage
 * @property {number} largest
 */

/**
 * @template Item
 * @param {string} name its class
 * @param {Shape} shape
 * @param {(item: Item) => (Node | string)[]} draw
 */
export function createWall(name, shape, draw) {
  const list = html("ol");
  const pager = html("p", { class: "pager" });
  const root = html("div", { class: `wall ${name}` }, list, pager);
  /** @type {Item[]} */
  let items = [];
  let turns = 0;

  function fill() {
    const em = Number.parseFloat(getComputedStyle(root).fontSize);
    if (root.clientHeight === 0) return;
    const fit = arrange(items.length, root.clientWidth / em, root.clientHeight / em, shape);
    const perPage = fit.columns * fit.rows;
    const pages = Math.ceil(items.length / perPage) || 1;
    const page = turns % pages;
    const shown = items.slice(page * perPage, (page + 1) * perPage);
    for (const [key, value] of Object.entries({ ...shape, ...fit })) {
      list.style.setProperty(`--${key}`, `${value}`);
    }
    setText(pager, pages > 1 ? `${page + 1} / ${pages}` : "");
    redraw(list, shown, () => shown.map((item) => html("li", {}, ...draw(item))));
    shrinkToFit(...list.querySelectorAll("bdi"));
  }

  new ResizeObserver(fill).observe(root);
  setInterval(() => {
    turns++;
    fill();
  }, PAGE_MS);
  return {
    root,
    /** @param {Item[]} next */
    show(next) {
      items = next;
      fill();
    },
  };
}

/**
 * Finds the fewest columns that give the largest type, or else as many items as one page can hold.
 * @param {number} count
 * @param {number} across the box's size, in the em of the stage
 * @param {number} down
 * @param {Shape} shape
 */
function arrange(count, across, down, { width, height, smallest, largest }) {
  const most = Math.max(1, Math.floor(across / width / smallest));
  let best = { columns: most, rows: Math.max(1, Math.floor(down / height / smallest)), size: 0 };
  for (let columns = 1; columns <= most; columns++) {
    const rows = Math.ceil(count / columns) || 1;
    const size = Math.min(across / columns / width, down / rows / height, largest);
    if (size >= smallest && size > best.size) best = { columns, rows, size };
  }
  return { ...best, size: best.size || smallest };
}
