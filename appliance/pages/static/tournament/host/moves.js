// The moves that have been called, and the host's say in who moves.

import { button, html, redraw } from "../../parts/dom.js";
import { dropDown } from "../../parts/form.js";
import { closingButton, openSheet } from "../../parts/sheet.js";
import { say } from "../../parts/words.js";
import { openForm } from "./forms.js";

/** @import { Host } from "../host.js" */
/** @import { Entrant, Move, View } from "../view.js" */

/**
 * Lists a table's players in the order of their seats.
 * @param {View} view
 * @param {number | null} table
 */
export function playersAt({ entrants }, table) {
  const there = entrants.filter(({ table_number }) => table_number === table);
  return there.sort((a, b) => (a.seat ?? 0) - (b.seat ?? 0));
}

/** @param {Host} host */
export function createMoves(host) {
  const root = html("section", { class: "panel moves column", role: "status" });

  /** @param {Move} move */
  function drawMove(move) {
    const { name, from_table, to_table: table, to_seat: seat, why } = move;
    const route = html("span", {}, say("director.move", { from: from_table, table, seat }));
    const words = html("p", {}, html("bdi", {}, name), route);
    const other = button("button instead", () => pickMover(host, move), say("director.instead"));
    const view = host.view();
    // The table that they leave may have broken since.
    const choice = view.play === "physical" && from_table <= view.tables.length;
    return html("div", {}, words, why === "balance" && choice ? other : "");
  }

  return {
    root,
    /** @param {View} view */
    show({ moves, tables }) {
      root.hidden = moves.length === 0;
      redraw(root, [moves, tables.length], () => [
        ...moves.map(drawMove),
        button("button clear-moves", () => host.act("clear_moves"), say("director.moves_made")),
      ]);
    },
  };
}

/** @param {Host} host @param {Move} move */
function pickMover(host, move) {
  const rows = playersAt(host.view(), move.from_table).map(({ player_id, name, seat }) => {
    const pick = closingButton("row", name, () =>
      host.act("move_instead", { move: move.id, player_id }),
    );
    pick.append(html("small", {}, say("director.seat", { seat })));
    pick.dataset.player = player_id;
    return pick;
  });
  openSheet(
    say("director.instead_of", { name: move.name }),
    html("p", { class: "hint" }, say("director.instead_help")),
    html("div", { class: "choices" }, ...rows),
  );
}

/** @param {Host} host @param {Entrant} player */
export function openMove(host, { player_id, name, table_number }) {
  const view = host.view();
  const options = view.tables.flatMap(({ number: table, players }) => {
    const there = playersAt(view, table);
    // An open seat is offered only where taking it leaves the tables even.
    const room = table === table_number || players < playersAt(view, table_number).length;
    return Array.from({ length: view.settings.seats }, (_, i) => i + 1).flatMap((seat) => {
      const sitter = there.find((entrant) => entrant.seat === seat);
      if (sitter ? sitter.player_id === player_id : !room) return [];
      const key = sitter ? "director.swap_with" : "director.open_seat";
      return [{ value: `${table} ${seat}`, label: say(key, { table, seat, name: sitter?.name }) }];
    });
  });
  const fields = [dropDown(say("director.move_to"), "to", options, "")];
  openForm(name, say("director.do.move"), fields, ({ to = "" }) => {
    const [table, seat] = to.split(" ").map(Number);
    return host.send("move", { player_id, table, seat });
  });
}
