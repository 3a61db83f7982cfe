// Names the game of this hand or the next, and says if it is a bomb pot.

import { chips } from "../parts/chips.js";
import { html, setText } from "../parts/dom.js";
import { say } from "../parts/words.js";

/** @import { Bomb, Game } from "./frames.js" */

/**
 * Makes a sign that stays hidden while it has no game.
 * @param {"this-game" | "next-game"} which
 */
export function createGameSign(which) {
  const label = which === "next-game" ? html("small", {}, say("tv.next_hand"), " ") : "";
  const name = html("b", { class: "game-name" });
  const bomb = html("span", { class: "game-bomb" });
  const root = html("p", { class: `game-sign ${which}`, hidden: "" }, label, name, " ", bomb);
  return {
    root,
    /** @param {Game | null} game */
    show(game) {
      root.hidden = !game;
      setText(name, game?.game_name ?? "");
      setText(bomb, describeBomb(game?.bomb_pot));
    },
  };
}

/** @param {Bomb | null} [bomb] */
export function describeBomb(bomb) {
  if (!bomb) return "";
  const name = say("tv.bomb_pot", { count: bomb.boards });
  return bomb.ante ? say("tv.bomb_ante", { name, ante: chips(bomb.ante, 4) }) : name;
}
