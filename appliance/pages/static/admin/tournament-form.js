// Setting a tournament up, and changing one that is open.

import { button, html, setText } from "../parts/dom.js";
import { dropDown } from "../parts/form.js";
import { toast } from "../parts/toast.js";
import { pageOf } from "../tournament/view.js";
import { openForm } from "./blocks.js";
import { call, newKey, press } from "./calls.js";
import { createSettingsFields, numberField, pair } from "./tournament-fields.js";

/** @import { Settings, View } from "../tournament/view.js" */

const USUAL = { players: 18, hours: 3, stack: 10_000 };

/** Returns the variants and limits that a betting table offers. */
async function askGames() {
  /** @type {{name: string, form: import("../parts/settings.js").Setting[]}[]} */
  const games = (await press("GET", "/api/games")).body.games ?? [];
  return games.find(({ name }) => name === "holdem")?.form ?? [];
}

/** @param {number} players @returns {Promise<number[] | undefined>} */
async function askPayouts(players) {
  return (await press("GET", `/admin/tournament-payouts?players=${players}`)).body.payouts;
}

/** @param {number} players @param {number} hours @param {unknown} stack */
function askProposal(players, hours, stack) {
  const query = `players=${players}&stack=${stack}&minutes=${Math.round(60 * hours)}`;
  return call("GET", `/admin/tournament-proposal?${query}`);
}

/** @param {string} [savedName] the saved set-up to start from */
export async function newTournament(savedName) {
  const [games, setups, usual] = await Promise.all([
    askGames(),
    press("GET", "/admin/tournament-setups"),
    askProposal(USUAL.players, USUAL.hours, USUAL.stack),
  ]);
  if (!setups.ok || !usual.ok) return;
  /** @type {{ready: Settings[], saved: Settings[]}} */
  const { ready, saved } = setups.body;
  const start = saved.find(({ name }) => name === savedName);
  const structures = [
    { value: "proposed", label: "Proposed for tonight" },
    ...ready.map(({ name, levels }, i) => ({
      value: `${i}`,
      label: `${name}: ${(levels[0]?.seconds ?? 0) / 60} min levels`,
    })),
    { value: "own", label: "Your own" },
  ];
  const structure = dropDown("Structure", "structure", structures, start ? "own" : "proposed");
  const players = numberField("Players expected", "players", { value: USUAL.players, min: 2 });
  const hours = numberField("Hours", "hours", {
    value: USUAL.hours,
    step: "any",
    inputmode: "decimal",
  });
  const trouble = html("p", { class: "refusal", role: "alert" });
  const proposal = html("div", { class: "form" }, structure, pair(players, hours), trouble);
  const chosen = (/** @type {string} */ name) => `${new FormData(form).get(name)}`;
  const fields = createSettingsFields(games, proposal, () => askPayouts(Number(chosen("players"))));
  /** Holds the latest proposal back from Create and Save until it is in the editor. */
  let proposing = Promise.resolve();

  async function propose() {
    const [count, stack] = [Number(chosen("players")), chosen("starting_stack")];
    const { ok, reason, body } = await askProposal(count, Number(chosen("hours")), stack);
    if (chosen("structure") !== "proposed") return;
    setText(trouble, reason);
    if (ok) fields.restructure(body);
  }

  /** @param {Event} change */
  function follow({ target }) {
    const name = target instanceof Element ? target.getAttribute("name") : "";
    const picked = ready[Number(chosen("structure"))];
    hours.hidden = chosen("structure") !== "proposed";
    if (hours.hidden) setText(trouble, "");
    if (name === "structure" && picked) {
      fields.set("starting_stack", picked.starting_stack);
      fields.restructure(picked);
    } else if (
      !hours.hidden &&
      ["structure", "players", "hours", "starting_stack"].includes(name ?? "")
    ) {
      proposing = proposing.then(propose);
    }
  }

  async function save() {
    await proposing;
    if (!form.reportValidity()) return;
    const { ok } = await press("POST", "/admin/tournament-setups", fields.values());
    if (ok) toast(`Saved as “${chosen("name")}”`, "notice");
  }

  const key = newKey();
  const keep = button("button save-setup", save, "Save for next week");
  const form = openForm("New tournament", "Open registration", [fields.root, keep], async () => {
    await proposing;
    if (trouble.textContent) return { ok: false, reason: trouble.textContent };
    const answer = await call("POST", "/admin/tournaments", { ...fields.values(), key });
    if (answer.ok) location.assign(pageOf("host", answer.body.id));
    return answer;
  });
  form.classList.add("tournament-form");
  const weekday = new Date().toLocaleString("en", { weekday: "long" });
  fields.load(start ?? { ...usual.body, name: `${weekday} tournament`, seats: "", payouts: null });
  hours.hidden = !!start;
  form.addEventListener("change", follow);
  // Levels that the host has touched are never proposed over.
  fields.onEdit(() => {
    fields.set("structure", "own");
    hours.hidden = true;
    setText(trouble, "");
  });
}

/** @param {string} id @param {() => void} [done] */
export async function amendTournament(id, done) {
  const path = `/api/tournaments/${encodeURIComponent(id)}`;
  const [games, answer] = await Promise.all([askGames(), press("GET", path)]);
  if (!answer.ok) return;
  /** @type {View} */
  const { settings, entries, status } = answer.body;
  const fields = createSettingsFields(games, html("div", { hidden: "" }), () =>
    askPayouts(Math.max(entries, 2)),
  );
  fields.load(settings);
  if (entries > 0) fields.fix(["play", "buy_in", "starting_stack"]);
  if (status !== "registering") fields.fix(["variant", "limit", "seats"]);
  const before = fields.values();
  const why = html(
    "p",
    { class: "hint" },
    "What is greyed out was fixed by the first entry or by the start.",
  );
  why.hidden = entries === 0;
  const form = openForm(settings.name, "Save", [why, fields.root], async () => {
    const all = Object.entries(fields.values());
    // A blank is sent too, since it follows a setting that may have changed.
    const changes = all.filter(
      ([key, value]) => JSON.stringify(value) !== JSON.stringify(before[key]),
    );
    const payload = Object.fromEntries([...all.filter(([, value]) => value === null), ...changes]);
    const reply =
      changes.length === 0
        ? { ok: true, reason: "" }
        : await call("POST", `${path}/actions?as=dealer`, { event: "amend", payload });
    if (reply.ok) done?.();
    return reply;
  });
  form.classList.add("tournament-form");
}
