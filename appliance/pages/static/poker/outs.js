// The cards that would save a trailing hand, in a tray of fixed height.

import { drawCard, drawTile } from "../parts/card.js";
import { html, redraw, setText } from "../parts/dom.js";
import { say } from "../parts/words.js";

/** More outs than this lie on their sides in two rows. */
const ONE_ROW = 10;

/** Makes a tray that stays hidden while there are no outs. */
export function createOuts() {
  const count = html("b");
  const word = html("span");
  const cards = html("div", { class: "outs-cards" });
  const root = html(
    "div",
    { class: "outs", hidden: "" },
    html("p", { class: "outs-count" }, count, " ", word),
    cards,
  );
  return {
    root,
    /** @param {import("../parts/card.js").Face[]} outs */
    show(outs) {
      const rows = outs.length > ONE_ROW ? 2 : 1;
      root.hidden = outs.length === 0;
      setText(count, `${outs.length}`);
      setText(word, say("tv.outs", { count: outs.length }));
      cards.style.setProperty("--columns", `${Math.ceil(outs.length / rows)}`);
      redraw(cards, outs, () => outs.map(rows === 1 ? drawCard : drawTile));
    },
  };
}
