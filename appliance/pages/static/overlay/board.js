// The overlay's panel of the game, the street, the pot and the board.

import { chips } from "../parts/chips.js";
import { html, setText } from "../parts/dom.js";
import { say } from "../parts/words.js";
import { createBoards } from "../poker/boards.js";
import { createGameSign } from "../poker/game.js";

/** @returns {import("./overlay.js").Panel} */
export function createBoard() {
  const street = html("b");
  const aside = html("span", { class: "equity-caveat" });
  const board = createBoards();
  const [game, next] = [createGameSign("this-game"), createGameSign("next-game")];
  const ante = html("span", { class: "game-ante" });
  game.root.append(" ", ante);
  const root = html(
    "section",
    { class: "community", "aria-label": say("tv.board") },
    next.root,
    game.root,
    html("p", { class: "community-street" }, street, aside),
    board.root,
  );
  return {
    root,
    show({ view, picture, plain }) {
      const pot = picture.chips?.pot;
      // Unlike the TV, it shows neither the last hand's board nor cards that are held back.
      board.root.hidden = view.board.length === 0;
      board.show(picture.boards.map((shown, n) => ({ ...shown, cards: view.boards[n] ?? [] })));
      game.show(view);
      next.show(view.next_hand);
      const bigBlindAnte = plain && "pot" in view && !view.bomb_pot ? view.big_blind_ante : 0;
      setText(ante, bigBlindAnte ? `${say("stakes.bb_ante")} ${chips(bigBlindAnte, 4)}` : "");
      const round = view.street === "idle" ? "" : say(`street.${view.street}`);
      setText(street, picture.question || picture.activity || round);
      setText(aside, pot ? say("tv.pot_of", { amount: chips(pot, 9) }) : (picture.caveat ?? ""));
      root.hidden = street.textContent === "";
    },
  };
}
