// The entrants, table by table, and what the host can do for each.

import { chips } from "../../parts/chips.js";
import { button, html, redraw } from "../../parts/dom.js";
import { field } from "../../parts/form.js";
import { closingButton, openSheet } from "../../parts/sheet.js";
import { say } from "../../parts/words.js";
import { describePlace } from "../tables.js";
import { byName, byPlace, describeSeat, isUnderWay } from "../view.js";
import { chipsField, openForm } from "./forms.js";
import { openMove, playersAt } from "./moves.js";

/** @import { Host } from "../host.js" */
/** @import { Entrant, View } from "../view.js" */

/** More entrants than this are too many to look through. */
const SEARCH_ABOVE = 12;

/** @param {Host} host */
export function createPlayers(host) {
  const search = field(say("director.find"), { type: "search", autocomplete: "off" });
  const input = search.querySelector("input");
  const groups = html("div", { class: "groups column" });

  /** @param {ReturnType<typeof tileOf>} tile */
  function drawTile({ id, mark, name, note }) {
    function open() {
      openPlayer(host, id);
      if (input) input.value = "";
      show();
    }
    const words = [html("bdi", {}, name), html("small", { class: "clipped" }, note)];
    const tile = button("button tile", open, html("b", {}, mark), html("span", {}, ...words));
    tile.dataset.player = id;
    return tile;
  }

  function show() {
    const view = host.view();
    search.hidden = view.entries <= SEARCH_ABOVE;
    const typed = search.hidden ? "" : (input?.value.trim().toLowerCase() ?? "");
    const found = groupsOf(view)
      .map(({ title, players }) => {
        const matches = players.filter(({ name }) => name.toLowerCase().includes(typed));
        return { title, tiles: matches.map((player) => tileOf(player, view)) };
      })
      .filter(({ tiles }) => tiles.length > 0);
    redraw(groups, found, () =>
      found.flatMap(({ title, tiles }) => [
        html("h2", { class: "rubric" }, title),
        html("div", { class: "tiles" }, ...tiles.map(drawTile)),
      ]),
    );
  }

  search.addEventListener("input", show);
  return { root: html("section", { class: "entrants column" }, search, groups), show };
}

/** @param {View} view */
function groupsOf(view) {
  const unseated = view.entrants.filter(({ seat, place }) => seat === null && place === null);
  const out = view.entrants.filter(({ place }) => place !== null);
  return [
    ...view.tables.map(({ number: table, at }) => ({
      title: say(at ? "director.on_antennas" : "common.table_named", { table, at }),
      players: playersAt(view, table),
    })),
    { title: say("clock.players"), players: byName(unseated) },
    { title: say(isUnderWay(view) ? "director.out" : "director.result"), players: byPlace(out) },
  ];
}

/** @param {Entrant} entrant @param {View} view */
function tileOf(entrant, view) {
  const { player_id: id, name, seat, prize, stack } = entrant;
  const facts = [
    prize > 0 && say("entrant.prize", { amount: chips(prize) }),
    view.play === "phones" && seat !== null && chips(stack),
    ...describePurchases(entrant),
  ];
  return {
    id,
    name,
    mark: `${seat ?? describePlace(entrant)}`,
    note: facts.filter(Boolean).join(" · "),
  };
}

/** @param {Entrant} entrant */
function describePurchases({ rebuys, add_on }) {
  return [
    rebuys > 0 && say("clock.rebuys", { count: rebuys }),
    add_on && say("clock.offer.add_on"),
  ];
}

/** @param {Host} host @param {string} player_id */
function openPlayer(host, player_id) {
  const view = host.view();
  const player = view.entrants.find((entrant) => entrant.player_id === player_id);
  if (!player) return;
  const { settings } = view;
  const byHand = view.play === "physical" && isUnderWay(view) && player.place === null;

  /** @param {"rebuy" | "add_on"} kind @param {object} [more] */
  function offer(kind, more) {
    const sell = closingButton(`row ${kind}`, say(`entrant.buy.${kind}`), () =>
      host.act(kind, { player_id, ...more }),
    );
    const price = {
      amount: chips(settings[`${kind}_chips`]),
      cost: chips(settings[`${kind}_cost`]),
    };
    sell.append(html("small", {}, say("clock.price", price)));
    return sell;
  }

  const facts = [
    describeSeat(player) || describePlace(player),
    say("director.paid", { amount: chips(player.paid) }),
    ...describePurchases(player),
  ];
  const out = say("director.do.bust", { place: view.players_left });
  const choices = [
    view.status === "registering" &&
      closingButton("danger withdraw", say("director.do.withdraw"), () =>
        host.act("withdraw", { player_id }),
      ),
    byHand && closingButton("danger bust", out, () => host.act("bust", { player_id })),
    player.may_rebuy && offer("rebuy", { rebuys: player.rebuys }),
    player.may_add_on && offer("add_on"),
    byHand &&
      view.players_left > 2 &&
      closingButton("several", say("director.do.several"), () => openSeveral(host, player)),
    byHand && closingButton("move", say("director.do.move"), () => openMove(host, player)),
  ];
  openSheet(
    player.name,
    html("p", { class: "hint" }, facts.filter(Boolean).join(" · ")),
    html("div", { class: "choices" }, ...choices.filter((choice) => choice !== false)),
  );
}

/**
 * Asks who else went out in the hand, and with what stacks, since those decide the places.
 * @param {Host} host
 * @param {Entrant} first
 */
function openSeveral(host, first) {
  const view = host.view();
  /** @param {number | null} table */
  const othersAt = (table) =>
    playersAt(view, table)
      .filter(({ player_id }) => player_id !== first.player_id)
      .map((player) => chipsField(player));
  // Hand for hand, every table is in the same hand.
  const elsewhere = view.tables
    .filter(({ number }) => view.hand_for_hand && number !== first.table_number)
    .flatMap(({ number: table }) => [
      html("h3", { class: "rubric" }, say("director.several_elsewhere", { table })),
      ...othersAt(table),
    ]);
  const fields = [
    html("p", { class: "hint" }, say("director.several_help")),
    chipsField(first, { required: "" }),
    ...othersAt(first.table_number),
    ...elsewhere,
  ];
  openForm(say("director.do.several"), say("director.put_out"), fields, (typed) => {
    const counted = Object.entries(typed).filter(([, stack]) => stack !== "");
    const players = counted.map(([player_id, stack]) => ({ player_id, stack: Number(stack) }));
    return host.send("bust", { players });
  });
}
