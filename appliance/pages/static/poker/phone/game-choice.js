// Naming the next hand, and the sheet in which the dealer or the player due the button picks its game.

import { html, setText } from "../../parts/dom.js";
import { choice } from "../../parts/form.js";
import { closingButton, openSheet } from "../../parts/sheet.js";
import { say } from "../../parts/words.js";
import { describeBomb } from "../game.js";

/** @import { AnyTable, Game } from "../frames.js" */

const LIMITS = ["default", "no_limit", "pot_limit", "fixed_limit"];

/**
 * Returns a game's name, which says so if the hand is a bomb pot.
 * @param {Game} game
 */
export function describeGame({ game_name: game, bomb_pot: bomb }) {
  return bomb ? `${describeBomb(bomb)} · ${game}` : game;
}

/**
 * Offers each game with its usual limit, so that one tap picks it. Another limit takes a tap first.
 * @param {AnyTable} view
 * @param {(game: {variant: string, limit: string}) => unknown} pick
 */
export function openGameChoice(view, pick) {
  const next = view.next_hand ?? view;
  const options = LIMITS.map((value) => ({ value, label: say(`next.limit.${value}`) }));
  const limits = choice(say("next.limit"), "limit", options, "default");
  const games = (view.game_choices ?? []).map((usual) => {
    const root = closingButton(usual.variant, "", () => pick(withLimit(usual)));
    return { usual, root };
  });

  /** @param {Game} usual */
  function withLimit({ variant, limit }) {
    const chosen = limits.querySelector(":checked")?.getAttribute("value") ?? "default";
    return { variant, limit: chosen === "default" ? limit : chosen };
  }

  function draw() {
    for (const { usual, root } of games) {
      const { variant, limit } = withLimit(usual);
      setText(root, say(`game.${limit}`, { variant: say(`variant.${variant}`) }));
      root.ariaCurrent = `${variant === next.variant && limit === next.limit}`;
    }
  }

  limits.addEventListener("change", draw);
  draw();
  const list = html("div", { class: "games" }, ...games.map(({ root }) => root));
  openSheet(say("next.title"), limits, list).classList.add("game-choice");
}
