// The Screens section: pairing a screen by its code, and revoking pairings and sessions.

import { button, html, redraw } from "../parts/dom.js";
import { choice, field } from "../parts/form.js";
import { confirmed, openSheet } from "../parts/sheet.js";
import { toast } from "../parts/toast.js";
import { actions, address, badge, hint, openForm, panel, row, rows, select } from "./blocks.js";
import { call, poll, press } from "./calls.js";

/** @typedef {{id: number, role: string, table: string, name: string, issued_at: string}} Pass */

const ROLES = [
  { value: "dealer", label: "Dealer", help: "Runs one table and sees no cards" },
  { value: "broadcast", label: "Broadcast", help: "Sees every card: keep it from the players" },
];

/**
 * Asks for the code that a screen shows, and pairs it.
 * @param {"dealer" | "broadcast"} role
 * @param {{id: string}[]} tables
 * @param {{id: string}} [chosen] the table to offer first
 */
export function pairScreen(role, tables, chosen) {
  const code = { name: "code", inputmode: "numeric", autocomplete: "off", required: "" };
  const ids = new Set([chosen ?? [], tables].flat().map(({ id }) => id));
  const options = [...ids].map((id) => ({ value: id, label: id }));
  const fields = [
    hint("Open ", address("/pair"), " on the screen, and type the code that it shows."),
    field("Code", { ...code, autofocus: "" }),
    choice("Pair it as", "role", ROLES, role),
    select("Table", "table", options),
    field("Name (optional)", { name: "name", maxlength: 40, placeholder: "Dealer’s tablet" }),
  ];
  openForm("Pair a screen", "Pair", fields, async (values) => {
    const answer = await call("POST", "/admin/passes", values);
    if (answer.ok) setTimeout(() => toast("Paired. The screen is going to its page", "notice"));
    return answer;
  });
}

/** @param {Pass} pass */
function drawPass({ id, role, table, name, issued_at }) {
  async function revoke() {
    const consequence = `It is cut off at once, until it ${role === "admin" ? "signs in" : "is paired"} again.`;
    if (await confirmed(`Revoke ${name}?`, consequence, "Revoke"))
      press("DELETE", `/admin/passes/${id}`);
  }
  const since = new Date(issued_at).toLocaleString("en-GB", {
    dateStyle: "medium",
    timeStyle: "short",
  });
  const what = { dealer: `Dealer of ${table}`, broadcast: "Broadcast" }[role] ?? "Admin";
  const warning = role === "broadcast" ? badge("warn", "Sees every card") : "";
  return row(name, `${what} · since ${since}`, warning, button("button", revoke, "Revoke"));
}

async function showOverlays() {
  const [keys, house] = await Promise.all([
    press("GET", "/admin/keys"),
    press("GET", "/admin/tables"),
  ]);
  if (!keys.ok || !house.ok) return;
  const { key } = keys.body.keys.find(
    (/** @type {{name: string}} */ { name }) => name === "broadcast",
  );
  const list = rows("No table has an overlay.");
  for (const { id, pages } of house.body.tables) {
    const url = `${location.origin}/overlay/${id}?key=${encodeURIComponent(key)}`;
    if (pages.includes("overlay")) list.append(row(id, html("code", {}, url)));
  }
  const warning = hint("These addresses show every card, after the table’s delay.");
  openSheet("Overlays for OBS", warning, list);
}

/** @type {import("./sections.js").Section["open"]} */
export function screensSection(root, leaving) {
  async function pair() {
    const { ok, body } = await press("GET", "/admin/tables");
    if (ok) pairScreen("dealer", body.tables);
  }
  const screens = rows("No screen is paired.");
  const sessions = rows("No browser is signed in.");
  const why = hint(
    "A TV that the players can see needs no pairing. Pair the dealer’s screen, and any that should show every card.",
  );
  const buttons = actions(
    button("button primary", pair, "Pair a screen"),
    button("button", showOverlays, "Overlays for OBS"),
  );
  root.append(
    panel("Paired screens", why, screens, buttons),
    panel("Signed in as admin", sessions),
  );
  poll("/admin/passes", leaving, (/** @type {{passes: Pass[]}} */ { passes }) => {
    redraw(screens, passes, () => passes.filter(({ role }) => role !== "admin").map(drawPass));
    redraw(sessions, passes, () => passes.filter(({ role }) => role === "admin").map(drawPass));
  });
}
