// Calls out the moves of bots, who cannot speak for themselves at a table with real cards.

import { html, redraw } from "../parts/dom.js";
import { phrase } from "../parts/words.js";

/** @typedef {import("../parts/words.js").Message & {id: number, latest: boolean}} BotMove */

/** A move stays up this long even if the hand goes straight on, as after a call on the river. */
const LEAST_MS = 3000;
const MOVES = ["fold", "check", "call", "bet", "raise"].map((move) => `poker.action.${move}`);

/** Makes the call-out, which shows a bot's move until something else has happened. */
export function createAnnouncer() {
  const root = html("div", { class: "announcer", role: "status" });
  /** @type {BotMove | undefined} */
  let move;
  let started = false;
  let timer = 0;

  function draw() {
    const shown = timer !== 0 || move?.latest ? move : undefined;
    redraw(root, shown?.id, () => (shown ? [drawMove(shown)] : []));
  }

  function expire() {
    timer = 0;
    draw();
  }

  return {
    root,
    /** @param {import("./picture.js").Picture} picture */
    show({ botMove }) {
      if (started && botMove?.id !== move?.id) {
        clearTimeout(timer);
        timer = setTimeout(expire, LEAST_MS);
      }
      started = true;
      move = botMove;
      draw();
    },
  };
}

/** @param {import("./frames.js").BettingView} view */
export function latestBotMove({ log, seats }) {
  const bots = new Map(seats.filter((seat) => seat.is_bot).map(({ seat, name }) => [seat, name]));
  const move = log
    .filter(({ key }) => MOVES.some((move) => key === move || key === `${move}.all_in`))
    .filter(({ seat, args }) => bots.get(seat) === args?.name)
    .at(-1);
  return move && { ...move, latest: move === log.at(-1) };
}

/** @param {BotMove} move */
function drawMove({ key, args }) {
  const name = html("bdi", { class: "clipped" }, `${args?.name}`);
  const pieces = phrase(key, { ...args, name }).map((p) => (p === name ? p : html("b", {}, p)));
  return html("p", {}, ...pieces);
}
