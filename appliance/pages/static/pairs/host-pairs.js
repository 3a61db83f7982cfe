// The pairs on the host's page: entering one, and what can be done with each.

import { ask } from "../parts/api.js";
import { button, html, redraw } from "../parts/dom.js";
import { createForm, field } from "../parts/form.js";
import { closingButton, confirmed, openSheet } from "../parts/sheet.js";
import { toast } from "../parts/toast.js";
import { say } from "../parts/words.js";
import { createStandings } from "./lists.js";

/** @import { Host } from "./host.js" */
/** @import { Pair, View } from "./view.js" */

const NAME = { maxlength: 40, autocomplete: "off" };
const MEMBER = { ...NAME, list: "members" };

/**
 * Enters a pair's first player, and then the second. If only the second is refused, the
 * first stays entered, and sending the form again adds the partner alone.
 * @param {Host} host
 */
function createPairForm(host) {
  /** @type {Pair | undefined} */
  let begun;
  const partner = { ...MEMBER, name: "partner" };
  const fields = [
    field(say("pairs.host.player"), { ...MEMBER, name: "name", required: "" }),
    field(say("pairs.host.partner"), partner),
    field(say("pairs.pair_name"), { ...NAME, name: "pair_name" }),
  ];
  const form = createForm(say("pairs.enter_pair"), fields, async (typed) => {
    const [name, partner, pair_name] = [typed.name, typed.partner, typed.pair_name].map((text) =>
      text?.trim(),
    );
    if (!begun || begun.players[0]?.name.toLowerCase() !== name?.toLowerCase()) {
      const first = await host.send("register", { name, pair_name });
      if (!first.ok) return first.reason;
      begun = /** @type {Pair} */ (first.response);
    }
    const second =
      partner && (await host.send("register", { name: partner, with: begun.player_id }));
    if (second && !second.ok) return second.reason;
    toast(say("pairs.log.entered", { name: (second ? second.response : begun).name }), "notice");
    begun = undefined;
    form.reset();
    form.querySelector("input")?.focus();
    return "";
  });
  return form;
}

/** @param {Host} host */
export function createEntry(host) {
  const offered = html("datalist", { id: "members" });
  const summary = html("summary", {}, say("pairs.host.new_pair"));
  const fold = html("details", { class: "panel more entry" }, summary, createPairForm(host));
  /** @type {{id: string, name: string}[]} */
  let members = [];
  /** @type {boolean | undefined} */
  let early;

  /** @param {View} view */
  function show({ status, entry_open, entrants }) {
    const entered = new Set(entrants.flatMap(({ players }) => players.map((p) => p.player_id)));
    const free = members.filter(({ id }) => !entered.has(id));
    redraw(offered, free, () => free.map(({ name }) => new Option(name)));
    fold.hidden = !entry_open;
    if (early !== (status === "registering")) {
      early = status === "registering";
      fold.open = early;
    }
  }
  ask("/admin/members").then(({ body }) => {
    members = body.members ?? [];
    if (early !== undefined) show(host.view());
  });
  document.body.append(offered);
  return { root: fold, show };
}

/** @param {Host} host @param {Pair} pair */
function openPair(host, { player_id, name, players, withdrawn }) {
  const { status } = host.view();
  /** @param {string} event @param {object} payload */
  async function send(event, payload) {
    const { ok, reason } = await host.send(event, payload);
    if (ok) sheet.close();
    return reason;
  }
  async function withdraw() {
    const help = status === "registering" ? "pairs.host.refund_help" : "pairs.host.withdraw_help";
    const question = say("pairs.host.ask_withdraw", { name });
    if (await confirmed(question, say(help), say("pairs.host.withdraw"))) {
      host.act("withdraw", { player_id });
    }
  }
  const who = players.map((player) => player.name).join(" & ");
  const partner = createForm(
    say("pairs.host.add_partner"),
    [field(say("pairs.host.partner"), { ...MEMBER, name: "name", required: "" })],
    (typed) => send("register", { name: typed.name, with: player_id }),
  );
  const rename = createForm(
    say("pairs.host.rename"),
    [field(say("pairs.pair_name"), { ...NAME, name: "name", value: who === name ? "" : name })],
    (typed) => send("name_pair", { player_id, pair_name: typed.name?.trim() }),
  );
  const active = status !== "finished" && !withdrawn;
  const sheet = openSheet(
    name,
    who === name ? "" : html("p", { class: "hint" }, who),
    active && players.length < 2 ? partner : "",
    rename,
    active ? closingButton("danger withdraw", say("pairs.host.withdraw"), withdraw) : "",
  );
}

/** @param {Host} host */
export function createPairs(host) {
  return createStandings(Infinity, (pair, name) =>
    button("open-pair", () => openPair(host, pair), name),
  );
}
