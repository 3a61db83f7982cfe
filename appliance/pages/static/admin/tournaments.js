// The Tournaments section: the list of them, and the way to a new one.

import { button, link, redraw } from "../parts/dom.js";
import { confirmed } from "../parts/sheet.js";
import { describeBuyIn, describeStatus, pageOf } from "../tournament/view.js";
import { actions, address, badge, hint, panel, row, rows } from "./blocks.js";
import { poll, press } from "./calls.js";
import { amendPairsTournament, newPairsTournament } from "./pairs-form.js";
import { amendTournament, newTournament } from "./tournament-form.js";

/** @import { Summary } from "../tournament/view.js" */

/** @param {string} id @param {() => void} [done] */
async function amend(id, done) {
  const { ok, body } = await press("GET", `/api/tournaments/${encodeURIComponent(id)}`);
  if (!ok) return;
  if (body.settings.game === "pidro") amendPairsTournament(body, done);
  else amendTournament(id, done);
}

/** @param {Summary} tournament */
async function remove({ id, name, stopped }) {
  const consequence = stopped
    ? "Every entry is refunded."
    : "Its pages close. The ledger and the league keep its results.";
  if (await confirmed(`Remove ${name}?`, consequence, "Remove")) {
    press("DELETE", `/admin/tournaments/${id}`);
  }
}

/** @param {Summary} tournament */
function drawTournament(tournament) {
  const { id, name, status, entries, stopped } = tournament;
  const removal = button("button remove", () => remove(tournament), "Remove");
  if (stopped) return row(name || id, stopped, badge("bad", "Stopped"), removal);
  const over = status === "finished";
  return row(
    name,
    `${describeStatus(tournament)} · ${describeBuyIn(tournament)}`,
    link(`button to-host ${over ? "" : "primary"}`, pageOf("host", id), over ? "Result" : "Run"),
    link("button to-clock", pageOf("clock", id), "Clock"),
    link("button to-sheet", pageOf("sheet", id), "Print"),
    !over ? button("button amend", () => amend(id), "Settings") : "",
    over || entries === 0 ? removal : "",
  );
}

/** @param {{name: string}} setup */
function drawSetup({ name }) {
  async function forget() {
    if (await confirmed(`Forget ${name}?`, "Tournaments that were made from it stay.", "Forget")) {
      press("DELETE", `/admin/tournament-setups?name=${encodeURIComponent(name)}`);
    }
  }
  const use = button("button use", () => newTournament(name), "Use");
  return row(name, "", use, button("button forget", forget, "Forget"));
}

/** Opens the settings that the host's page has linked to, once. */
function openAsked() {
  const here = new URL(location.href);
  const id = here.searchParams.get("tournament");
  if (!id) return;
  here.searchParams.delete("tournament");
  history.replaceState(null, "", here);
  amend(id, () => location.assign(pageOf("host", id)));
}

/** @type {import("./sections.js").Section["open"]} */
export function tournamentsSection(root, leaving) {
  const [open, past, saved] = [rows("No tournament is open."), rows(""), rows("")];
  const create = actions(
    button("button primary new-tournament", () => newTournament(), "New tournament"),
    button("button new-pidro", newPairsTournament, "New Pidro tournament"),
  );
  const tv = hint("A TV at ", address("/clock"), " shows whichever tournament is on.");
  const finished = panel("Finished", past);
  const setups = panel("Saved set-ups", saved);
  finished.hidden = setups.hidden = true;
  root.append(panel("Open", open, create, tv), setups, finished);
  poll("/api/tournaments", leaving, (/** @type {{tournaments: Summary[]}} */ { tournaments }) => {
    const over = tournaments.filter(({ status }) => status === "finished");
    const rest = tournaments.filter(({ status }) => status !== "finished");
    finished.hidden = over.length === 0;
    redraw(open, rest, () => rest.map(drawTournament));
    redraw(past, over, () => over.map(drawTournament));
  });
  poll("/admin/tournament-setups", leaving, (/** @type {{saved: {name: string}[]}} */ body) => {
    setups.hidden = body.saved.length === 0;
    redraw(saved, body.saved, () => body.saved.map(drawSetup));
  });
  openAsked();
}
