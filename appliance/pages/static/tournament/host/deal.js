// Ending a tournament with a deal. The shares are shown before anyone has to agree to them.

import { chips } from "../../parts/chips.js";
import { html, setText } from "../../parts/dom.js";
import { choice } from "../../parts/form.js";
import { say } from "../../parts/words.js";
import { drawTable } from "../tables.js";
import { byName } from "../view.js";
import { chipsField, openForm } from "./forms.js";

/** @typedef {{player_id: string, name: string, stack: number, prize: number}} Share */

/** Typing a stack asks for the shares once, and not at every digit. */
const SETTLE_MS = 200;

/** @param {import("../host.js").Host} host */
export function openDeal(host) {
  const view = host.view();
  const left = byName(view.entrants.filter(({ place }) => place === null));
  const pool = view.entrants.reduce(
    (sum, { prize, place }) => sum - (place ? prize : 0),
    view.prize_pool,
  );
  const methods = ["icm", "chips", "hand"].map((value) => ({
    value,
    label: say(`director.deal.${value}`),
  }));
  const stacks = drawAmounts(say("director.stacks"), left, 1);
  const prizes = drawAmounts(say("printed.prizes"), left, 0);
  const help = html("p", { class: "hint" });
  const tally = html("p", { class: "tally" });
  const shares = html("div", { class: "shares", role: "status" });
  const method = choice(say("director.deal_for", { pool: chips(pool) }), "method", methods, "icm");
  const fields = [method, help, stacks, prizes, tally, shares];
  const form = openForm(say("director.do.deal"), say("director.end_with_deal"), fields, () =>
    host.send("deal", proposal()),
  );
  let timer = 0;

  function proposal() {
    const method = `${new FormData(form).get("method")}`;
    if (method === "hand") return { method, prizes: amountsIn(prizes) };
    return view.play === "phones" ? { method } : { method, stacks: amountsIn(stacks) };
  }

  async function preview() {
    const asked = proposal();
    const { ok, reason, response } = await host.send("deal", { ...asked, preview: true });
    if (JSON.stringify(asked) !== JSON.stringify(proposal())) return;
    if (!ok) return shares.replaceChildren(html("p", { class: "refusal" }, reason));
    /** @type {Share[]} */
    const agreed = response.shares;
    const rows = agreed.map(({ name, stack, prize }) => [
      html("bdi", {}, name),
      chips(stack),
      chips(prize),
    ]);
    const heads = [say("printed.head.name"), say("director.stack"), say("printed.head.prize")];
    shares.replaceChildren(drawTable("", heads, rows));
    // A deal by hand often starts from these.
    for (const input of prizes.querySelectorAll("input")) {
      input.defaultValue = `${agreed.find(({ player_id }) => player_id === input.name)?.prize ?? ""}`;
    }
  }

  function refresh() {
    const asked = proposal();
    stacks.hidden = stacks.disabled = !asked.stacks;
    prizes.hidden = prizes.disabled = !asked.prizes;
    const sum = Object.values(asked.prizes ?? asked.stacks ?? {}).reduce((a, b) => a + b, 0);
    const [key, all] = asked.prizes ? ["director.shared", pool] : ["director.counted", view.chips];
    tally.hidden = stacks.hidden && prizes.hidden;
    tally.classList.toggle("even", sum === all);
    setText(tally, say(key, { sum: chips(sum), all: chips(all) }));
    setText(help, say(`director.deal_help.${asked.method}`));
    shares.replaceChildren();
    clearTimeout(timer);
    if (!asked.prizes && form.checkValidity()) timer = setTimeout(preview, SETTLE_MS);
  }

  form.addEventListener("input", refresh);
  refresh();
}

/** @param {string} legend @param {import("../view.js").Entrant[]} players @param {number} min */
function drawAmounts(legend, players, min) {
  const fields = players.map((player) => chipsField(player, { min, required: "" }));
  return html("fieldset", { class: "amounts" }, html("legend", {}, legend), ...fields);
}

/** @param {HTMLFieldSetElement} fields */
function amountsIn(fields) {
  const inputs = [...fields.querySelectorAll("input")];
  return Object.fromEntries(inputs.map(({ name, value }) => [name, Number(value)]));
}
