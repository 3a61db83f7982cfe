// The player's hole cards, with those that play lit, and what they make on each board.

import { cardCode } from "../../parts/card.js";
import { html, setFitted } from "../../parts/dom.js";
import { createList } from "../../parts/list.js";
import { measured } from "../../parts/measure.js";
import { say } from "../../parts/words.js";
import { isUnread, seatPicture } from "../betting.js";
import { madeBy } from "../frames.js";
import { createHoleCards } from "../hole-cards.js";

/** @import { Face } from "../../parts/card.js" */
/** @import { BettingView, Holding, Seat } from "../frames.js" */

export function createOwnCards() {
  const cards = createHoleCards();
  const names = createList(measured(html("div", { class: "hand-names" })), () => {
    const root = html("p", { class: "hand-name" });
    return { root, show: (/** @type {string} */ name) => setFitted(root, name) };
  });
  return {
    parts: [cards.root, names.root],
    /** @param {Seat} seat @param {BettingView} view */
    show(seat, view) {
      cards.show(seatPicture(seat.seat, view));
      for (const [i, place] of [...cards.root.children].entries()) {
        const face = seat.on_second_board && seat.hand[i];
        place.setAttribute("data-boards", face ? boardsPlayed(face, seat).join(" ") : "");
      }
      const unnamed = isUnread(seat, view) ? say("phone.unconfirmed") : say("tv.seat", seat);
      names.show(seat.hand_name ? handNames(seat) : [unnamed], undefined);
    },
  };
}

/**
 * Returns a line for each board: the hand, and its low if it has one.
 * @param {Holding} holding
 */
export function handNames(holding) {
  return madeBy(holding).map((made, i) => {
    const hand = [made.hand_name, made.low_name].filter(Boolean).join(" · ");
    return holding.on_second_board ? say("phone.on_board", { board: i + 1, hand }) : hand;
  });
}

/**
 * Returns the numbers of the boards on which a hole card of an Omaha hand plays.
 * @param {Face} face
 * @param {Holding} holding
 */
function boardsPlayed(face, holding) {
  return madeBy(holding).flatMap(({ playing_cards = [], playing_low_cards = [] }, i) =>
    [...playing_cards, ...playing_low_cards].map(cardCode).includes(cardCode(face)) ? [i + 1] : [],
  );
}
