// What a table that is dealt by hand is waiting for, and anything that is amiss with its cards.

import { html, setText } from "../parts/dom.js";

/** Makes a line that is shown only where there is betting with real cards. */
export function createAwaits() {
  const prompt = html("span", { class: "awaits-prompt" });
  const flag = html("b", { class: "awaits-flag" });
  const root = html("p", { class: "awaits", role: "status", hidden: "" }, prompt, " ", flag);
  return {
    root,
    /** @param {import("./picture.js").Picture} picture */
    show({ awaits }) {
      root.hidden = !awaits;
      setText(prompt, awaits?.prompt ?? "");
      setText(flag, awaits?.flag ?? "");
      root.style.setProperty("--length", `${root.textContent.length}`);
    },
  };
}
