// The ways to a seat: Quick Seat, a new table, or a friend's code.

import { ask, reasonOf } from "../parts/api.js";
import { button, html } from "../parts/dom.js";
import { choice, createForm, field } from "../parts/form.js";
import { askAs } from "../parts/player.js";
import { openSheet } from "../parts/sheet.js";
import { toast } from "../parts/toast.js";
import { say } from "../parts/words.js";
import { drawEmblem, playPath } from "./tables.js";

/** @typedef {import("../parts/player.js").Player} Player */

const RULES = ["house", "finnish"].map((value) => ({
  value,
  label: say(`lobby.rules.${value}`),
  help: say(`lobby.rules_help.${value}`),
}));

const BOTS = ["", "TRIVIAL", "TIGHT", "LOOSE"].map((value) => ({
  value,
  label: say(`lobby.bots.${value.toLowerCase() || "default"}`),
}));

/** @param {Player} player */
export function drawStartButtons(player) {
  const quick = button(
    "button primary quick-seat",
    async () => {
      quick.disabled = true;
      await quickSeat(player);
      quick.disabled = false;
    },
    html("b", {}, say("lobby.quick_seat")),
    html("span", {}, say("lobby.quick_seat_help")),
  );
  const pidro = drawOpener("pidro", () => openPidro(player));
  const holdem = drawOpener("holdem", () => openHoldem(player));
  return [quick, html("div", { class: "buttons" }, pidro, holdem), drawCodeForm()];
}

/**
 * @param {string} game
 * @param {() => void} press
 */
function drawOpener(game, press) {
  return button(`button opener open-${game}`, press, drawEmblem(game), say(`lobby.open.${game}`));
}

/** @param {Player} player */
async function quickSeat(player) {
  const answer = await askAs(player, "/api/quick-seat", {});
  if (answer.status !== 200) return toast(reasonOf(answer));
  location.assign(`${playPath(answer.body.table)}?seat=${answer.body.seat}`);
}

/** @param {Player} player */
function openPidro(player) {
  const fields = [choice(say("common.rules"), "rules", RULES, "house")];
  const form = drawOrderForm(player, fields, ({ rules }) => ({ game: "pidro", rules }));
  openSheet(say("lobby.new_pidro"), html("p", {}, say("lobby.new_pidro_help")), form);
}

/** @param {Player} player */
function openHoldem(player) {
  const number = { type: "number", inputmode: "numeric", min: 1, required: "" };
  const sizes = html(
    "div",
    { class: "buttons" },
    field(say("common.seats"), { ...number, name: "seats", value: 6, min: 2, max: 10 }),
    field(say("lobby.small_blind"), { ...number, name: "small_blind", value: 1 }),
    field(say("lobby.big_blind"), { ...number, name: "big_blind", value: 2 }),
  );
  const fields = [sizes, choice(say("lobby.bot_profile"), "bots", BOTS, "")];
  const form = drawOrderForm(player, fields, (values) => ({
    game: "holdem",
    seats: Number(values.seats),
    small_blind: Number(values.small_blind),
    big_blind: Number(values.big_blind),
    bot_profile: values.bots || undefined,
  }));
  openSheet(say("lobby.new_holdem"), form);
}

/**
 * Makes the form that opens a table and goes to it.
 * @param {Player} player
 * @param {Node[]} fields
 * @param {(values: Record<string, string>) => object} order
 */
function drawOrderForm(player, fields, order) {
  return createForm(say("lobby.open_table"), fields, async (values) => {
    const answer = await askAs(player, "/api/tables", order(values));
    if (answer.status !== 200) return reasonOf(answer);
    document.querySelector("dialog")?.close(); // or Back would return to it
    location.assign(playPath(answer.body.id));
    return "";
  });
}

function drawCodeForm() {
  const code = field(say("lobby.code"), {
    name: "code",
    placeholder: "A3F9",
    required: "",
    autocomplete: "off",
    autocapitalize: "characters",
    spellcheck: "false",
  });
  const form = createForm(say("lobby.join"), [code], ({ code = "" }) =>
    join(code.trim().toUpperCase()),
  );
  form.classList.add("by-code");
  return form;
}

/** @param {string} code */
async function join(code) {
  const answer = await ask("/api/tables");
  if (answer.status !== 200) return reasonOf(answer);
  /** @type {import("./tables.js").Table[]} */
  const tables = answer.body.tables;
  const table = tables.find(({ id, seats }) => seats && id.toUpperCase() === code);
  if (!table) return say("lobby.wrong_code", { code });
  location.assign(playPath(table.id));
  return "";
}
