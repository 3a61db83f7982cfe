// A list whose items are made once and then updated, so that a frame does not take a tap away.

import { redraw } from "./dom.js";

/**
 * Fills an element with one part for each item. The parts are made anew when their number changes.
 * @template Item, Context
 * @param {HTMLElement} root
 * @param {() => {root: Element, show: (item: Item, context: Context) => void}} create
 */
export function createList(root, create) {
  /** @type {ReturnType<typeof create>[]} */
  let parts = [];
  return {
    root,
    /** @param {Item[]} items @param {Context} context what every part needs to know */
    show(items, context) {
      redraw(root, items.length, () => {
        parts = items.map(create);
        return parts.map((part) => part.root);
      });
      for (const [i, item] of items.entries()) parts[i]?.show(item, context);
    },
  };
}
