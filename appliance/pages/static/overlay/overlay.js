// Graphics to lay over a camera: the hands at the left, the board at the right, and nothing else.

import { tableID } from "../parts/api.js";
import { createBanner } from "../parts/banner.js";
import { chips } from "../parts/chips.js";
import { html, setFitted, setText } from "../parts/dom.js";
import { follow } from "../parts/socket.js";
import { nameTable } from "../parts/title.js";
import { say } from "../parts/words.js";
import { createBoards } from "../poker/boards.js";
import { createByBoard } from "../poker/by-board.js";
import { createEquity } from "../poker/equity.js";
import { createGameSign } from "../poker/game.js";
import { createHoleCards } from "../poker/hole-cards.js";
import { createOuts } from "../poker/outs.js";
import { pictureOf } from "../poker/picture.js";

const SEATS = 10;

const strips = Array.from({ length: SEATS }, (_, i) => createStrip(i + 1));
const hands = html("ol", { class: "strips", "aria-label": say("overlay.hands") });
const street = html("b");
const aside = html("span", { class: "equity-caveat" });
const board = createBoards();
const [game, next] = [createGameSign("this-game"), createGameSign("next-game")];
const ante = html("span", { class: "game-ante" });
game.root.append(" ", ante);
const middle = html(
  "section",
  { class: "community", "aria-label": say("tv.board"), hidden: "" },
  next.root,
  game.root,
  html("p", { class: "community-street" }, street, aside),
  board.root,
);
const fault = createBanner("fault");
const root = html("main", { class: "overlay" }, hands, middle);

/** @param {number} number */
function createStrip(number) {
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
    html("div", { class: "strip-facts" }, stack, low),
    note,
  );
  const plate = html("div", { class: "strip-plate" }, cards.root, words, equity.root);
  const strip = html("li", { class: "strip", "data-seat": number, hidden: "" }, plate);
  strip.append(outs.root, byBoard.root);
  return {
    root: strip,
    /** @param {import("../poker/picture.js").Picture} picture */
    show({ seats }) {
      const seat = seats.find((s) => s.seat === number && s.player);
      const { kind, amount } = seat?.chips?.action ?? {};
      const word = kind && say(`last_action.${kind}`);
      const action = [word, amount && chips(amount, 7)].filter(Boolean).join(" ");
      strip.hidden = !seat;
      strip.classList.toggle("leading", seat?.player?.leading ?? false);
      strip.classList.toggle("acting", seat?.chips?.acting ?? false);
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

/** @param {Parameters<typeof pictureOf>[0]} view */
function show(view) {
  const picture = pictureOf(view);
  nameTable(view, "overlay.title");
  const pot = picture.chips?.pot;
  for (const strip of strips) strip.show(picture);
  hands.style.setProperty("--count", `${strips.filter((s) => !s.root.hidden).length || 1}`);
  root.dataset.certainty = picture.certainty;
  // Unlike the TV, it shows neither the last hand's board nor cards that are held back.
  board.root.hidden = view.board.length === 0;
  board.show(picture.boards.map((shown, n) => ({ ...shown, cards: view.boards[n] ?? [] })));
  game.show(view);
  next.show(view.next_hand);
  const bigBlindAnte = "pot" in view && !view.bomb_pot ? view.big_blind_ante : 0;
  setText(ante, bigBlindAnte ? `${say("stakes.bb_ante")} ${chips(bigBlindAnte, 4)}` : "");
  const round = view.street === "idle" ? "" : say(`street.${view.street}`);
  setText(street, picture.question || picture.activity || round);
  setText(aside, pot ? say("tv.pot_of", { amount: chips(pot, 9) }) : (picture.caveat ?? ""));
  middle.hidden = street.textContent === "";
}

hands.append(...strips.map((strip) => strip.root));
document.body.append(fault.root, root);
// The room's notices are not for the audience, and a hand that may be stale is taken off the air.
follow(tableID(), {
  onView: show,
  onFault(reason) {
    fault.show(reason);
    root.hidden = reason !== "";
  },
});
