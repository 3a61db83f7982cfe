// A player's photo, or their initial at a table where others have photos.

import { html, redraw } from "../parts/dom.js";

export function createPortrait() {
  const root = html("span", { class: "portrait", "aria-hidden": "true", hidden: "" });
  return {
    root,
    /** @param {string} name @param {import("./overlay.js").Scene["photos"]} photos */
    show(name, photos) {
      const src = photos.get(name);
      root.hidden = photos.size === 0;
      redraw(root, src ?? name, () => [src ? html("img", { src, alt: "" }) : ([...name][0] ?? "")]);
    },
  };
}
