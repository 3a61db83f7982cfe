// The Tables section: each table's settings, adding and removing one, and voiding one that stopped.

import { address } from "../parts/api.js";
import { chips } from "../parts/chips.js";
import { button, html, link, redraw } from "../parts/dom.js";
import { download } from "../parts/download.js";
import { choice, field } from "../parts/form.js";
import { helpFor, settingField, settingFields, settingValues } from "../parts/settings.js";
import { confirmed, openSheet } from "../parts/sheet.js";
import { badge, hint, openForm, panel, row, rows } from "./blocks.js";
import { call, poll, press } from "./calls.js";

/**
 * @typedef {object} Table
 * @property {string} id
 * @property {string} name for screens; may be empty
 * @property {string} game
 * @property {string[]} pages
 * @property {import("../parts/settings.js").Setting[]} form
 * @property {"tabled" | "always"} reveal
 * @property {number} broadcast_delay_seconds
 * @property {number} [seats]
 * @property {number} [small_blind]
 * @property {number} [big_blind]
 * @property {number} [ante]
 * @property {"house" | "finnish"} [rules]
 * @property {"shuffled" | "real"} [cards]
 * @property {string[]} read_only the settings that the config file makes
 * @property {boolean} reveal_chosen
 * @property {boolean} removable
 * @property {boolean} played
 */

/**
 * @typedef {object} Game
 * @property {string} name
 * @property {string} title
 * @property {string} blurb
 * @property {boolean} takes_antennas
 * @property {import("../parts/settings.js").Setting[]} asks the settings for adding a table
 */

/** @typedef {{id: string, name?: string, game: string, pages: string[], stopped: string}} OpenTable */

/** How a betting table can be dealt, with the settings that each way starts from. */
const DEALINGS = [
  { value: "shuffled", label: "Shuffled", help: "Cardroom deals to the phones", settings: {} },
  { value: "real", label: "Real cards", help: "Bets by phone. No bots", settings: { bots: 0 } },
  {
    value: "physical",
    label: "Real cards and chips",
    help: "One person enters the bets",
    settings: { bots: 0, chips: "physical" },
  },
];

/** @param {Table} table */
function edit({ id, form, read_only }) {
  const fields = settingFields(form, (setting) =>
    read_only.includes(setting.key)
      ? settingField(setting, "The config file sets this.", true)
      : settingField(setting, helpFor(`setting.${setting.key}`)),
  );
  openForm(`Table ${id}`, "Save", fields, (typed) =>
    call("POST", `/admin/tables/${id}`, settingValues(form, typed)),
  );
}

/** @param {Game[]} games */
function add(games) {
  const options = games.map(({ name, title, blurb }) => ({
    value: name,
    label: title,
    help: blurb,
  }));
  const id = {
    name: "id",
    required: "",
    maxlength: 64,
    autocapitalize: "none",
    autocomplete: "off",
  };
  const dealing = choice("Cards", "dealing", DEALINGS, "shuffled");
  dealing.append(html("small", {}, "Real cards need antennas. Assign them under Antennas."));
  const ownForms = games.map(({ name, asks }) => {
    const fields = asks.map((setting) => settingField(setting));
    return html("fieldset", { class: "form choice", "data-game": name }, ...fields);
  });
  const fields = [
    field("Name", id, "It goes in addresses, so use letters, digits and hyphens."),
    choice("Game", "game", options, games[0]?.name ?? ""),
    dealing,
    ...ownForms,
  ];
  const form = openForm("Add a table", "Add", fields, (typed) => {
    const { id, game, dealing } = typed;
    const { settings } = DEALINGS.find(({ value }) => value === dealing) ?? {};
    const asked = settingValues(games.find(({ name }) => name === game)?.asks ?? [], typed);
    return call("POST", "/admin/tables", { id: id?.trim(), game, ...settings, ...asked });
  });

  function offerGamesChoices() {
    const game = games.find(({ name }) => name === new FormData(form).get("game"));
    const asksForCards = game?.asks.some(({ key }) => key === "cards");
    dealing.hidden = dealing.disabled = !game?.takes_antennas || !!asksForCards;
    for (const own of ownForms) {
      own.hidden = own.disabled = own.dataset.game !== game?.name || !own.hasChildNodes();
    }
  }
  form.addEventListener("change", offerGamesChoices);
  offerGamesChoices();
}

/**
 * Links to a table's dealer page, which at a betting table also has the host's controls.
 * @param {{id: string, game: string, pages: string[]}} table
 */
function dealerLink({ id, game, pages }) {
  if (!pages.includes("dealer")) return "";
  const controls = game === "pidro" ? "Score pad" : "Host controls";
  const label = pages.includes("play") ? controls : "Deal";
  return link("button to-dealer", address(`/dealer/${id}`).href, label);
}

/** @param {Table} table */
async function remove({ id }) {
  const consequence =
    "A hand in play is voided and its chips are refunded. The table’s history is kept.";
  if (await confirmed(`Remove table ${id}?`, consequence, "Remove"))
    press("DELETE", `/admin/tables/${id}`);
}

/** @param {Table} table */
function offerRecording({ id }) {
  const save = () => download(`/admin/recording/${id}`, `${id}-recording.jsonl`);
  openSheet(
    `Recording of table ${id}`,
    hint("If a hand of real cards was followed wrongly, send this file with your report."),
    hint(
      "It has what the antennas read in the latest finished hands, so it shows everyone’s hole cards. Unless the table has a broadcast delay, its screens will say that cards are on air.",
    ),
    button("button primary download", save, "Download"),
  );
}

/**
 * @param {Table} table
 * @param {Game[]} games
 */
function drawTable(table, games) {
  const facts = [table.name, games.find(({ name }) => name === table.game)?.title].filter(Boolean);
  if (table.seats) facts.push(`${table.seats} seats`);
  if (table.big_blind)
    facts.push(`blinds ${chips(table.small_blind ?? 0)}/${chips(table.big_blind)}`);
  if (table.ante) facts.push(`ante ${chips(table.ante)}`);
  if (table.rules) facts.push(table.rules === "finnish" ? "Finnish rules" : "house rules");
  if (table.cards === "real") facts.push("real cards");
  facts.push(
    table.broadcast_delay_seconds
      ? `broadcast ${table.broadcast_delay_seconds} s behind`
      : "no broadcast delay",
  );
  return row(
    html(
      "span",
      {},
      table.id,
      " ",
      table.reveal === "always" ? badge("warn", "Cards face up") : "",
    ),
    facts.join(" · "),
    html("a", { class: "button", href: `/tv/${table.id}` }, "TV"),
    dealerLink(table),
    button("button", () => edit(table), "Settings"),
    table.pages.includes("dealer")
      ? button("button", () => offerRecording(table), "Recording")
      : "",
    table.removable ? button("button", () => remove(table), "Remove") : "",
  );
}

/** @param {{id: string, stopped: string}} table */
function drawStopped({ id, stopped }) {
  async function restart() {
    const consequence = "Its hand is voided and its chips are refunded. It starts again empty.";
    if (await confirmed(`Void table ${id}?`, consequence, "Void"))
      press("DELETE", `/admin/game?table=${id}`);
  }
  return row(
    id,
    stopped.split("; ")[0] ?? "",
    badge("bad", "Stopped"),
    button("button danger", restart, "Void"),
  );
}

/** @type {import("./sections.js").Section["open"]} */
export function tablesSection(root, leaving) {
  const house = rows("");
  const stopped = rows("");
  const trouble = panel("Stopped", stopped);
  const actions = html("div", { class: "actions" });
  const scope = hint("These stay open. Players open their own from the lobby.");
  const opened = rows("");
  const players = panel("The players’ tables", opened);
  /** @type {Table[] | undefined} */
  let ours;
  /** @type {OpenTable[]} */
  let all = [];

  function showOpened() {
    const theirs = all
      .filter(({ id, pages }) => pages.includes("dealer") && ours?.every((t) => t.id !== id))
      .map(({ id, name = "", game, pages }) => ({ id, name, game, pages }));
    players.hidden = theirs.length === 0;
    redraw(opened, theirs, () => theirs.map((t) => row(t.id, t.name, dealerLink(t))));
  }

  trouble.hidden = players.hidden = true;
  root.append(trouble, panel("The house’s tables", scope, house, actions), players);
  poll("/admin/tables", leaving, (/** @type {{tables: Table[], games: Game[]}} */ answer) => {
    const { tables, games } = answer;
    redraw(house, tables, () => tables.map((table) => drawTable(table, games)));
    redraw(actions, games, () => [button("button primary", () => add(games), "Add a table")]);
    ours = tables;
    showOpened();
  });
  poll("/api/tables", leaving, (/** @type {{tables: OpenTable[]}} */ { tables }) => {
    const down = tables.filter((table) => table.stopped);
    trouble.hidden = down.length === 0;
    redraw(stopped, down, () => down.map(drawStopped));
    all = tables;
    showOpened();
  });
}
