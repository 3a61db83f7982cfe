// Keeps a TV on tonight's tournament, so that nobody has to give it a new address each week.

import { ask, tableID } from "../../parts/api.js";
import { pageOf } from "../view.js";

const RECHECK_MS = 3000;

/** Stays with the tournament on show until it has finished and there is a newer one. */
export async function followLatest() {
  const { status, body } = await ask("/api/tournaments");
  /** @type {import("../view.js").Summary[]} */
  const all = status === 200 ? body.tournaments : [];
  const open = all.filter(({ status, stopped }) => status !== "finished" && !stopped);
  const shown = (/** @type {{id: string}} */ { id }) => id === tableID();
  const underWay = open.find(({ status }) => status !== "registering");
  const wanted = open.find(shown) ?? underWay ?? open[0] ?? all.find(shown) ?? all[0];
  if (!wanted || shown(wanted)) return void setTimeout(followLatest, RECHECK_MS);
  const page = new URL(pageOf("clock", wanted.id));
  page.searchParams.set("latest", "");
  location.replace(page);
}
