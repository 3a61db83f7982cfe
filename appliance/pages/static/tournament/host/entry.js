// Entering players by name: before the start on the page, and late in a sheet.

import { ask } from "../../parts/api.js";
import { button, html, redraw } from "../../parts/dom.js";
import { createForm, field } from "../../parts/form.js";
import { openSheet } from "../../parts/sheet.js";
import { toast } from "../../parts/toast.js";
import { say } from "../../parts/words.js";
import { describeSeat } from "../view.js";

/** @import { Host } from "../host.js" */

/** The rest of the roster is found by typing. */
const MOST_OFFERED = 8;

/** @param {Host} host */
export function createEntry(host) {
  const root = html("section", { class: "entry column" });
  /** @type {ReturnType<typeof createEntryForm> | undefined} */
  let form;

  function openLate() {
    form = createEntryForm(host, (entrant) => {
      sheet.close();
      const seat = describeSeat(entrant);
      toast(say("director.late_seat", { name: entrant.name, seat }), "notice");
    });
    const sheet = openSheet(say("clock.offer.late_entry"), form.root);
  }

  /** @param {boolean} early */
  function draw(early) {
    if (!early) return button("button late-entry", openLate, say("clock.offer.late_entry"));
    form = createEntryForm(host, ({ name }) => toast(say("director.entered", { name }), "notice"));
    return html("div", { class: "panel" }, form.root);
  }

  return {
    root,
    /** @param {import("../view.js").View} view */
    show({ status, entry_open }) {
      const early = status === "registering";
      root.hidden = !entry_open;
      redraw(root, early, () => [draw(early)]);
      form?.offer();
    },
  };
}

/**
 * Makes a field for a name, over the members who match it and have not entered.
 * @param {Host} host
 * @param {(entrant: import("../view.js").Entrant) => void} done
 */
function createEntryForm(host, done) {
  /** @type {{id: string, name: string}[]} */
  let members = [];
  const input = { name: "name", required: "", maxlength: 40, autocomplete: "off" };
  const offered = html("div", { class: "members" });
  const form = createForm(say("director.enter"), [field(say("director.name"), input)], enter);

  /** @param {object} who */
  async function enter(who) {
    const typed = form.querySelector("input");
    const sent = typed?.value;
    const { ok, reason, response } = await host.send("register", who);
    if (!ok) return reason;
    // A quick host has begun the next name by now.
    if (typed?.value === sent) form.reset();
    offer();
    done(response);
    return "";
  }

  function offer() {
    const typed = form.querySelector("input")?.value.trim().toLowerCase() ?? "";
    const entered = new Set(host.view().entrants.map(({ player_id }) => player_id));
    const found = members
      .filter(({ id, name }) => !entered.has(id) && name.toLowerCase().includes(typed))
      .slice(0, MOST_OFFERED);
    redraw(offered, found, () =>
      found.map(({ id, name }) => {
        const pick = () => enter({ player_id: id }).then((reason) => reason && toast(reason));
        return button("button", pick, html("bdi", { class: "clipped" }, name));
      }),
    );
  }

  form.classList.add("by-name");
  form.addEventListener("input", offer);
  ask("/admin/members").then(({ body }) => {
    members = body.members ?? [];
    offer();
  });
  return { root: html("div", { class: "form" }, form, offered), offer };
}
