// The Config section: how the last reading of the file went, and the keys.

import { button, html, redraw } from "../parts/dom.js";
import { confirmed, openSheet } from "../parts/sheet.js";
import { toast } from "../parts/toast.js";
import { actions, badge, hint, panel, row, rows } from "./blocks.js";
import { call, poll, press } from "./calls.js";

/** @typedef {{path: string, refused: string, needs_restart: string[], warnings: string[]}} Report */
/** @typedef {{name: "admin" | "reader" | "broadcast", key?: string, read_only: boolean}} Key */

const KEYS = {
  reader: {
    title: "Reader key",
    use: "The readers’ password.",
    loss: "Every reader is cut off until it is given the new key.",
  },
  broadcast: {
    title: "Broadcast key",
    use: "Shows every card, in an overlay’s address.",
    loss: "Every address with the old key stops working. Paired screens carry on.",
  },
  admin: {
    title: "Admin key",
    use: "Runs the room. “cardroom keys” prints it.",
    loss: "Every other admin is signed out.",
  },
};

/** @param {string} title @param {string} key */
function showKey(title, key) {
  openSheet(title, html("code", { class: "figure" }, key));
}

/** @param {Key} entry */
function drawKey({ name, key, read_only }) {
  const { title, use, loss } = KEYS[name];
  async function change() {
    if (!(await confirmed(`Change the ${name} key?`, loss, "Change"))) return;
    const { ok, body } = await press("POST", `/admin/keys/${name}`);
    if (ok) showKey(`New ${name} key`, body.key);
  }
  return row(
    title,
    use,
    read_only ? badge("plain", "Set in the file") : button("button", change, "Change"),
    key ? button("button", () => showKey(title, key), "Show") : "",
  );
}

async function reload() {
  const { ok } = await call("POST", "/admin/config/reload");
  toast(ok ? "Reloaded" : "The file was not reloaded", ok ? "notice" : "fault");
}

/** @param {Report} report */
function drawReport({ path, refused, needs_restart, warnings }) {
  if (!path)
    return [hint("The appliance runs without one. All that you set here is kept in its database.")];
  const list = rows("");
  list.append(
    row(
      path,
      refused ? "The old config stays in force." : "",
      refused ? badge("bad", "Refused") : badge("good", "In force"),
    ),
    ...needs_restart.map((words) => row(words, "", badge("warn", "Restart"))),
    ...warnings.map((words) => row(words, "", badge("plain", "Warning"))),
  );
  return [
    list,
    refused ? html("pre", { class: "cause", role: "alert" }, refused) : "",
    hint("Reloading drops no hand. SIGHUP does the same."),
    actions(button("button primary", reload, "Reload the file")),
  ];
}

/** @type {import("./sections.js").Section["open"]} */
export function configSection(root, leaving) {
  const file = html("div", { class: "block" });
  const list = rows("");
  root.append(panel("Config file", file), panel("Keys", list));
  poll("/admin/config", leaving, (report) => redraw(file, report, () => drawReport(report)));
  poll("/admin/keys", leaving, ({ keys }) => redraw(list, keys, () => keys.map(drawKey)));
}
