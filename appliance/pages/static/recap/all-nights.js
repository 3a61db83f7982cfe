// A player's own total over all the nights.

import { signed, toneOf } from "../parts/chips.js";
import { html } from "../parts/dom.js";
import { drawTotals } from "../parts/nights.js";
import { say } from "../parts/words.js";

/**
 * Returns a panel, or nothing for a player whose only night is tonight.
 * @param {string} player
 * @param {import("../parts/nights.js").Nights} list
 */
export function drawAllNights(player, { nights, totals }) {
  const total = totals.find(({ player_id }) => player_id === player);
  const own = nights.filter(({ results }) => results.some((r) => r.player_id === player));
  if (!total || own.every(({ ended_at }) => !ended_at)) return [];
  const net = html("dd", { class: `amount ${toneOf(total.net)}` }, signed(total.net, 5));
  const caption = html("figcaption", {}, say("nights.count", { count: total.nights }));
  return [
    html(
      "section",
      { class: "panel outcome all-nights", "aria-label": say("nights.all") },
      html("dl", {}, html("div", {}, html("dt", {}, say("nights.all")), net)),
      html("figure", {}, drawTotals(own, [total]), caption),
    ),
  ];
}
