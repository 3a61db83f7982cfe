// The ways to a seat: Quick Seat, a new table, or a friend's code.

import { ask, reasonOf } from "../parts/api.js";
import { button, html } from "../parts/dom.js";
import { createForm, field } from "../parts/form.js";
import { askAs } from "../parts/player.js";
import { helpFor, settingField, settingFields, settingValues } from "../parts/settings.js";
import { openSheet } from "../parts/sheet.js";
import { toast } from "../parts/toast.js";
import { inSameLanguage, say } from "../parts/words.js";
import { drawEmblem, playPath } from "./tables.js";

/** @typedef {import("../parts/player.js").Player} Player */

/** @typedef {{name: string, form: import("../parts/settings.js").Setting[]}} Game */

const RETRY_MS = 2000;

/** @returns {Promise<Game[]>} */
async function fetchGames() {
  const answer = await ask("/api/games");
  if (answer.status === 200) return answer.body.games;
  return new Promise((resolve) => setTimeout(() => resolve(fetchGames()), RETRY_MS));
}

/** @param {Player} player */
export async function drawStartButtons(player) {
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
  const openers = (await fetchGames()).map((game) =>
    button(
      `button opener open-${game.name}`,
      () => offerTable(player, game),
      drawEmblem(game.name),
      say(`lobby.open.${game.name}`),
    ),
  );
  return [quick, html("div", { class: "buttons" }, ...openers), drawCodeForm()];
}

/** @param {Player} player */
async function quickSeat(player) {
  const answer = await askAs(player, "/api/quick-seat", {});
  if (answer.status !== 200) return toast(reasonOf(answer));
  location.assign(inSameLanguage(`${playPath(answer.body.table)}?seat=${answer.body.seat}`));
}

/**
 * Shows the form that opens a table and goes to it.
 * @param {Player} player
 * @param {Game} game
 */
function offerTable(player, { name, form }) {
  const fields = settingFields(form, (setting) =>
    settingField(setting, setting.rare ? helpFor(`setting.${setting.key}`) : ""),
  );
  const order = createForm(say("lobby.open_table"), fields, async (typed) => {
    const answer = await askAs(player, "/api/tables", {
      game: name,
      ...settingValues(form, typed),
    });
    if (answer.status !== 200) return reasonOf(answer);
    document.querySelector("dialog")?.close(); // or Back would return to it
    location.assign(inSameLanguage(playPath(answer.body.id)));
    return "";
  });
  order.classList.add("order");
  const help = helpFor(`lobby.new.${name}`);
  openSheet(say(`lobby.new.${name}`), ...(help ? [html("p", {}, help)] : []), order);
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
  location.assign(inSameLanguage(playPath(table.id)));
  return "";
}
