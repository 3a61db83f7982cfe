// Seating one of the tournament's tables at a table with antennas.

import { ask, reasonOf } from "../../parts/api.js";
import { html } from "../../parts/dom.js";
import { dropDown } from "../../parts/form.js";
import { openSheet } from "../../parts/sheet.js";
import { toast } from "../../parts/toast.js";
import { say } from "../../parts/words.js";
import { openForm } from "./forms.js";

/** @typedef {{id: string, name: string, bets: boolean, busy: boolean, tournament: string}} Stage */

/** @param {import("../host.js").Host} host */
export async function openAntennas(host) {
  const answer = await ask("/admin/tournament-stages");
  if (answer.status !== 200) return toast(reasonOf(answer));
  const { id, play, tables, feature } = host.view();
  const title = say("director.antennas");
  const stages = /** @type {Stage[]} */ (answer.body.stages).filter(
    ({ bets, busy, tournament }) =>
      tournament === id || (!busy && !tournament && (bets || play === "physical")),
  );
  if (stages.length === 0)
    return void openSheet(title, html("p", {}, say(`director.no_antennas.${play}`)));
  const places = stages.map(({ id, name }) => ({ value: id, label: name || id }));
  if (feature) places.push({ value: "", label: say("director.nowhere") });
  const which = tables.map(({ number: table }) => ({
    value: `${table}`,
    label: say("common.table_named", { table }),
  }));
  which.unshift({ value: "", label: say("clock.final_table") });
  const fields = [
    html("p", { class: "hint" }, say("director.antennas_help")),
    dropDown(say("director.which_table"), "table", which, `${feature?.table || ""}`),
    dropDown(say("director.plays_at"), "at", places, feature?.at ?? stages[0]?.id ?? ""),
  ];
  openForm(title, say("director.seat_there"), fields, ({ at, table }) =>
    host.send("feature", { at, table: at && table ? Number(table) : undefined }),
  );
}
