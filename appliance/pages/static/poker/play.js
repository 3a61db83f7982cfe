// The phone of a poker player: the table above, and their own cards and buttons below.

import { chips } from "../parts/chips.js";
import { button, html, setFitted, setText } from "../parts/dom.js";
import { measured } from "../parts/measure.js";
import { playAtTable } from "../parts/phone.js";
import { nameTable } from "../parts/title.js";
import { alertTurn } from "../parts/turn-alert.js";
import { say } from "../parts/words.js";
import { bettingPicture, blindsOf, seatAt } from "./betting.js";
import { createMiddle } from "./middle.js";
import { createAhead } from "./phone/ahead.js";
import { createBuyIn } from "./phone/buy-in.js";
import { describeGame } from "./phone/game-choice.js";
import { openMenu } from "./phone/menu.js";
import { createMoves } from "./phone/moves.js";
import { noticesOf } from "./phone/notices.js";
import { createOwnSeat } from "./phone/own-seat.js";
import { createPrompt } from "./phone/prompt.js";
import { createRivals } from "./phone/rivals.js";
import { createRunIt, isAsked } from "./phone/run-it.js";
import { createTournament } from "./phone/tournament.js";

/** @import { BettingView } from "./frames.js" */

/** @param {import("../parts/phone.js").Phone} phone */
function build(phone) {
  /** @type {BettingView} */
  let view;
  const title = html("b");
  const stakes = html("span");
  const game = html("p", { class: "this-hand", role: "status" });
  const coming = html("p", { class: "next-hand", role: "status" });
  const notices = html("p", { class: "host-notice", role: "status" });
  const rivals = createRivals();
  const middle = createMiddle();
  const own = createOwnSeat(phone.now);
  const buyIn = createBuyIn(phone);
  const tournament = createTournament(phone);
  const prompt = createPrompt(phone);
  const moves = createMoves(phone);
  const ahead = createAhead(phone, announceTurn);
  const runIt = createRunIt((times) => phone.act("run_it", { times }), phone.now);
  const header = html(
    "header",
    {},
    html("a", { class: "button quiet", href: "/" }, say("common.lobby")),
    measured(
      html("div", { class: "naming" }, html("h1", { class: "clipped" }, title, " ", stakes), game),
    ),
    button("button quiet open-menu", () => openMenu(phone, () => view), say("phone.menu")),
  );
  const felt = measured(html("div", { class: "phone-felt" }));
  felt.append(html("div", { class: "middle" }, ...middle.parts));
  const dock = html("div", { class: "dock" }, moves.size, runIt.root, prompt.root);
  dock.append(moves.root, ahead.root);
  const root = html(
    "main",
    { class: "play", hidden: "" },
    header,
    html("div", { class: "table" }, tournament.line, notices, coming, rivals.root, felt),
    html(
      "div",
      { class: "player-area column" },
      tournament.offers,
      own.root,
      dock,
      buyIn.root,
      tournament.unseated,
    ),
  );
  document.body.append(root);
  let announced = "";

  /** Whoever closes a street may open the next, so a turn can follow a turn. */
  function announceTurn() {
    const toAct = (view.legal_actions.length > 0 && !ahead.isAnswering()) || isAsked(view);
    const turn = toAct ? `${view.game_id} ${view.street} ${view.phase}` : "";
    if (turn && turn !== announced) alertTurn();
    announced = turn;
  }

  return (/** @type {BettingView} */ next) => {
    view = next;
    middle.show(bettingPicture(view));
    for (const part of [rivals, own, buyIn, tournament, prompt, moves, ahead]) part.show(view);
    announceTurn();
    setText(notices, noticesOf(view));
    setText(title, nameTable(view));
    setText(stakes, describeStakes(view));
    setFitted(game, view.game_name);
    setFitted(coming, view.next_hand ? say("next.is", { game: describeGame(view.next_hand) }) : "");
    runIt.show(view, isAsked(view) ? seatAt(view)?.seat : undefined);
    root.hidden = false;
    root.classList.toggle("real-cards", !!view.felt);
    dock.hidden = !buyIn.root.hidden || !tournament.unseated.hidden;
    moves.root.hidden = !seatAt(view) || !ahead.root.hidden;
  };
}

/** @param {BettingView} view */
function describeStakes(view) {
  const { bomb_pot: bomb, ante, big_blind_ante } = view;
  const blinds = blindsOf(view, 4);
  if (bomb) return say("phone.stakes.bomb_pot", { ante: chips(bomb.ante ?? 0, 4) });
  if (ante > 0) return say("stakes.with_ante", { blinds, ante: chips(ante, 4) });
  if (big_blind_ante === 0) return blinds;
  return say("phone.stakes.big_blind_ante", { blinds, ante: chips(big_blind_ante, 4) });
}

playAtTable(build);
