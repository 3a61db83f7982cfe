// The bottom of a phone, within reach of one thumb: whose turn it is, the moves, and the hand.

import { drawWayBack } from "../pairs/after-round.js";
import { drawWords } from "../parts/card.js";
import { createClock } from "../parts/clock.js";
import { button, html, labelled, redraw, setText } from "../parts/dom.js";
import { alertTurn } from "../parts/turn-alert.js";
import { say } from "../parts/words.js";
import { drawHand, drawMoves, markHint } from "./moves.js";
import { isBetweenGames, isSeating, nameAt, POSITIONS, teamsInOrder } from "./view.js";

/** @import { Phone } from "../parts/phone.js" */
/** @import { View } from "./view.js" */

/**
 * @param {Phone} phone
 * @param {() => void} openSeats
 */
export function createTurnPanel(phone, openSeats) {
  const headline = html("b", { class: "clipped" });
  const detail = html("small", { class: "clipped" });
  const words = html("p", { role: "status", tabindex: -1 }, headline, detail);
  const hint = button("button hint", askHint, say("pidro_page.hint"));
  const clock = createClock(phone.now);
  const moves = html("div", { class: "moves column" });
  const prompt = html("div", { class: "prompt" }, words, hint, clock.root);
  const root = html("section", { class: "turn-panel" }, prompt, moves);

  async function askHint() {
    const { ok, response } = await phone.act("hint");
    if (!ok || hint.hidden) return;
    detail.replaceChildren(...drawWords(say("pidro_page.hint_is", { move: response.text })));
    markHint(moves, response.hint);
  }

  function announceTurn() {
    alertTurn();
    // The last move's button is gone, so a keyboard would start again from the top of the page.
    if (document.activeElement === document.body) words.focus({ preventScroll: true });
  }

  /** @param {View} view */
  function show(view) {
    const me = view.position && view.players[view.position];
    const onTurn = view.legal_actions.length > 0;
    if (onTurn && !root.classList.contains("your-turn")) announceTurn();
    root.classList.toggle("your-turn", onTurn);
    hint.hidden = !onTurn || !view.hints;
    const [big, small] = promptFor(view);
    setText(headline, big);
    setText(detail, small);
    clock.show(view.clock);
    const seats = [freeSeats(view), missingPlayer(view)];
    const facts = [
      view.phase,
      view.legal_actions,
      view.trump,
      me?.hand,
      me?.cold,
      me?.ready,
      seats,
    ];
    redraw(moves, facts, () => {
      if (!me)
        return isSeating(view) ? [] : [button("button", openSeats, say("pidro_page.see_seats"))];
      return isBetweenGames(view)
        ? drawReady(phone, view, me.ready)
        : [drawMoves(phone, view), drawHand(phone, view, me.cold ? me.shown : me.hand)];
    });
  }

  return { root: labelled(root, say("pidro_page.your_moves")), show };
}

/** @param {View} view */
function freeSeats(view) {
  return POSITIONS.filter((position) => !view.players[position].occupied);
}

/**
 * Returns the seat of someone whose absence holds up the start.
 * @param {View} view
 */
function missingPlayer({ players }) {
  return POSITIONS.find((position) => players[position].away && !players[position].ready);
}

/**
 * Returns a headline and the line under it.
 * @param {View} view
 * @returns {[string, string]}
 */
function promptFor(view) {
  const me = view.position && view.players[view.position];
  const invitation = say("pidro_page.invite", { table: view.table });
  const [full, watching] = [say("pidro_page.full"), say("pidro_page.watching")];
  if (!me && isSeating(view)) {
    const open = POSITIONS.some((position) => view.players[position].open);
    return open ? [say("pidro_page.choose_seat"), invitation] : [full, watching];
  }
  if (view.legal_actions.length > 0)
    return [say("pidro_page.your_turn"), say(`pidro_page.you.${view.phase}`)];
  if (me && isBetweenGames(view)) {
    if (freeSeats(view).length > 0) return [say("pidro_page.four_needed"), invitation];
    const missing = missingPlayer(view);
    if (missing) return [nameAt(view, missing), say("pidro_page.is_away")];
    const unready = isSeating(view) ? full : say("pidro_page.play_again");
    const [first, second] = teamsInOrder(view).map((team) => view.games_won[team]);
    const aside = view.winner && !me.ready ? "pidro_page.games_won" : "pidro_page.starts_when";
    return [me.ready ? say("pidro_page.waiting") : unready, say(aside, { first, second })];
  }
  if (!view.current_turn)
    return [say(view.phase === "complete" ? "pidro_page.game_over" : "pidro_page.next_hand"), ""];
  const aside = !me ? watching : me.cold && say("pidro_page.you_are_cold");
  const details = [say(`pidro_page.other.${view.phase}`), aside];
  return [nameAt(view, view.current_turn), details.filter(Boolean).join(" · ")];
}

/**
 * @param {Phone} phone
 * @param {View} view
 * @param {boolean} ready
 */
function drawReady(phone, view, ready) {
  if (view.tournament && view.phase === "complete") return [drawWayBack(view.tournament)];
  const free = freeSeats(view);
  async function fill() {
    bots.disabled = true;
    for (const position of free) await phone.act("add_bot", { position });
    bots.disabled = false;
  }
  const bots = button("button fill", fill, say("pidro_page.fill"));
  const event = isSeating(view) ? "ready" : "rematch";
  const go = ready
    ? button("button", () => phone.act("ready", { ready: false }), say("pidro_page.not_ready"))
    : button("button primary ready", () => phone.act(event), say(`pidro_page.start.${event}`));
  const position = !view.tournament && missingPlayer(view);
  const clear = position
    ? button(
        "button free-seat",
        () => phone.act("remove_bot", { position }),
        say("pidro_page.free_seat"),
      )
    : "";
  return [html("div", { class: "buttons" }, free.length > 0 ? bots : clear, go)];
}
