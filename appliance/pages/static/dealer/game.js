// The dealer's buttons for what the next hand will be: its game, and whether it is a bomb pot.

import { button, html, setText } from "../parts/dom.js";
import { say } from "../parts/words.js";
import { describeBomb } from "../poker/game.js";
import { describeGame, openGameChoice } from "../poker/phone/game-choice.js";

/** @import { AnyTable } from "../poker/frames.js" */

/**
 * Makes the row. Its events are for whichever hand comes next, so they name none.
 * @param {import("./link.js").Send} send
 * @param {() => unknown} callBomb
 */
export function createGameBar(send, callBomb) {
  /** @type {AnyTable} */
  let view;
  const name = html("b", { class: "clipped" });
  const next = html("small", { class: "clipped" });
  const pick = () => openGameChoice(view, (game) => send("", "set_variant", game));
  const call = button("button call-bomb", callBomb, say("dealer.bomb"));
  const cancelBomb = () => send("", "bomb_pot", { cancel: true });
  const cancel = button("button cancel-bomb", cancelBomb, say("dealer.bomb.cancel"));
  const game = button("button pick-game", pick, name, " ", next);
  const root = html("div", { class: "game-bar", hidden: "" }, game, call, cancel);
  return {
    root,
    call,
    /** @param {AnyTable} latest */
    show(latest) {
      view = latest;
      const coming = view.next_hand;
      // Between hands the frame itself describes the next one.
      const bomb = (view.game_id === null ? (coming ?? view) : coming)?.bomb_pot;
      root.hidden = false;
      game.disabled = !view.game_choices;
      game.classList.toggle("changing", !!(coming ?? view.bomb_pot));
      setText(name, view.game_name);
      const otherwise = describeBomb(view.bomb_pot) || (view.game_choices ? say("next.pick") : "");
      setText(next, coming ? say("next.is", { game: describeGame(coming) }) : otherwise);
      call.hidden = !!bomb || !!view.tournament;
      cancel.hidden = !bomb;
    },
  };
}
