// A seat's cards. More than two are slim, so that each still shows a large rank and suit.

import { createCardRow } from "../parts/card.js";

export function createHoleCards() {
  const row = createCardRow();
  return {
    root: row.root,
    /** @param {Pick<import("./picture.js").SeatPicture, "cards" | "places" | "lights">} [seat] */
    show(seat) {
      const { cards = [], places = 0, lights } = seat ?? {};
      const shape = places > 2 ? "slim" : "whole";
      row.show(cards, lights?.lit, { places, shape, marks: lights?.marks });
    },
  };
}
