// The overlay's panel of players: a strip for each one who is still in the hand.

import { chips } from "../parts/chips.js";
import { html, setFitted, setText } from "../parts/dom.js";
import { say } from "../parts/words.js";
import { createByBoard } from "../poker/by-board.js";
import { createEquity } from "../poker/equity.js";
import { createHoleCards } from "../poker/hole-cards.js";
import { createOuts } from "../poker/outs.js";
import { createPortrait } from "./portrait.js";

const SEATS = 10;

/** @returns {import("./overlay.js").Panel} */
export function createPlayers() {
  const strips = Array.from({ length: SEATS }, (_, i) => createStrip(i + 1));
  const root = html("ol", { class: "strips", "aria-label": say("overlay.hands") });
  root.append(...strips.map((strip) => strip.root));
  return {
    root,
    show(scene) {
      for (const strip of strips) strip.show(scene);
      const count = strips.filter((strip) => !strip.root.hidden).length;
      root.hidden = count === 0;
      root.style.setProperty("--count", `${count || 1}`);
    },
  };
}

/** @param {number} number */
function createStrip(number) {
  const portrait = createPortrait();
  const disc = html("span", { class: "disc" });
  const cards = createHoleCards();
  const name = html("bdi", { class: "clipped" });
  const stack = html("p", { class: "strip-stack" });
  const note = html("p", { class: "strip-note clipped" });
  const equity = createEquity();
  const outs = createOuts();
  const byBoard = createByBoard();
  const low = html("span", { class: "low-name" });
  const heading = html("p", { class: "strip-name" }, name);
  const words = html(
    "div",
    { class: "strip-words" },
    heading,
    html("div", { class: "strip-facts" }, stack, disc, low),
    note,
  );
  const plate = html("div", { class: "strip-plate" }, portrait.root, cards.root, words);
  plate.append(equity.root);
  const strip = html("li", { class: "strip", "data-seat": number, hidden: "" }, plate);
  strip.append(outs.root, byBoard.root);
  return {
    root: strip,
    /** @param {import("./overlay.js").Scene} scene */
    show({ picture, photos, plain }) {
      const seat = picture.seats.find((s) => s.seat === number && s.player);
      const { kind, amount } = seat?.chips?.action ?? {};
      const word = kind && say(`last_action.${kind}`);
      const action = [word, amount && chips(amount, 7)].filter(Boolean).join(" ");
      strip.hidden = !seat;
      strip.classList.toggle("leading", seat?.player?.leading ?? false);
      strip.classList.toggle("acting", seat?.chips?.acting ?? false);
      const position = plain ? "" : (seat?.position ?? "");
      strip.dataset.position = position;
      setText(disc, position && say(`disc.${position}`));
      portrait.show(seat?.name ?? "", photos);
      cards.show(seat);
      setFitted(name, seat?.player?.name ?? "");
      setText(stack, seat?.chips ? chips(seat.chips.stack, 6) : "");
      byBoard.show(seat?.byBoard ?? []);
      setText(note, action || (byBoard.root.hidden && seat?.player?.hand_name) || "");
      setText(low, seat?.lowName ?? "");
      equity.show(seat?.equity ?? null, seat?.split);
      outs.show(seat?.outs ?? []);
    },
  };
}
