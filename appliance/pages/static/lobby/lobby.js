// The room's front page. Anyone may watch a table from here, and with a name they may play.

import { address, ask } from "../parts/api.js";
import { createBanner, createRoomNotice } from "../parts/banner.js";
import { html, link, redraw } from "../parts/dom.js";
import { drawLanguagePicker } from "../parts/language.js";
import { askAs, identify } from "../parts/player.js";
import { say } from "../parts/words.js";
import { createAccount } from "./account.js";
import { drawStartButtons } from "./start.js";
import { drawTables, sitsAt } from "./tables.js";
import { drawTournaments, worthListing } from "./tournaments.js";

const REFRESH_MS = 2000;

const fault = createBanner("fault");
const brand = html("h1", { class: "brand" }, "Cardroom");
// A newcomer finds the picker at the top, where their account will be.
const top = html("header", { class: "top" }, brand, drawLanguagePicker(true));
const own = html("section", { class: "own column" });
const events = html("section", { class: "tournaments column" });
const start = html("section", { class: "start column", "aria-label": say("lobby.play") });
const others = html("section", { class: "others column" });
const past = link("button to-history", address("/history").href, say("lobby.history"));
const league = link("button to-league", "/league", say("league.title"));

/** @type {import("../parts/player.js").Player | undefined} */
let player;
/** @type {ReturnType<typeof createAccount> | undefined} */
let account;
/** @type {import("./tables.js").Table[]} */
let tables = [];
/** @type {import("../tournament/view.js").Summary[]} */
let tournaments = [];

function show() {
  const mine = tables.filter((table) => sitsAt(table, player));
  const rest = tables.filter((table) => !sitsAt(table, player));
  redraw(own, mine, () => drawTables(say("lobby.own_tables"), mine, player));
  redraw(events, tournaments, () => drawTournaments(tournaments));
  redraw(others, rest, () => drawTables(say("lobby.open_tables"), rest, player));
}

async function refresh() {
  const asker = player;
  const [answer, listed] = await Promise.all([
    ask("/api/tables"),
    asker ? askAs(asker, "/api/tournaments") : ask("/api/tournaments"),
    account?.refresh(),
  ]);
  // An answer from before the sign-in does not say which tournaments the player has entered.
  if (asker !== player) return;
  if (listed.status === 200) tournaments = worthListing(listed.body.tournaments);
  if (answer.status === 200) tables = answer.body.tables;
  fault.report(answer);
  show();
}

async function keepFresh() {
  if (!document.hidden) await refresh();
  setTimeout(keepFresh, REFRESH_MS);
}

async function signIn() {
  player = await identify(start);
  // The buttons come with the name, so that the tables do not move again under a finger.
  start.append(...(await drawStartButtons(player)));
  account = createAccount(player);
  top.replaceChildren(brand, account.root);
  show();
  refresh();
}

document.body.append(fault.root, createRoomNotice());
const parts = [top, own, events, start, others, past, league, drawLanguagePicker()];
document.body.append(html("main", { class: "lobby column" }, ...parts));
signIn();
keepFresh();
