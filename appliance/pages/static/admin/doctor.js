// The Doctor section: the checks of "cardroom doctor", each fault with its fix, and a backup.

import { ask, reasonOf } from "../parts/api.js";
import { button, html, setText } from "../parts/dom.js";
import { download } from "../parts/download.js";
import { actions, badge, hint, panel, row, rows } from "./blocks.js";
import { call, room } from "./calls.js";

/** @typedef {{name: string, status: keyof typeof STATUSES, detail: string, fix?: string}} Finding */

/** The checks read the whole database, so they run when asked, and may take long. */
const TIMEOUT_MS = 300_000;

/** Worst first. */
const STATUSES = /** @type {const} */ ({
  fault: ["bad", "Fault"],
  warning: ["warn", "Warning"],
  ok: ["good", "OK"],
  skipped: ["plain", "Skipped"],
});

/** @param {Finding} finding */
function drawFinding({ name, status, detail, fix }) {
  const [tone, word] = STATUSES[status];
  const title = ["tls", "mqtt"].includes(name)
    ? name.toUpperCase()
    : name.charAt(0).toUpperCase() + name.slice(1);
  const remedy = fix ? html("span", { class: "fix" }, `Fix: ${fix}.`) : "";
  return row(title, html("span", { class: "finding" }, detail, remedy), badge(tone, word));
}

/** @param {Finding[]} findings */
function verdictOn(findings) {
  if (findings.some(({ status }) => status === "fault")) return "Something needs mending.";
  if (findings.some(({ status }) => status === "warning")) return "No faults, only warnings.";
  return "All is well.";
}

function drawBackup() {
  const save = button("button download-backup", fetchBackup, "Download a backup");
  async function fetchBackup() {
    save.disabled = true;
    await download("/admin/backup", `cardroom-${new Date().toISOString().slice(0, 10)}.db`);
    save.disabled = false;
  }
  const care =
    "It holds the keys and every card ever dealt, so keep it private. It is refused while any hand is in play.";
  return panel("Backup", hint(care), actions(save));
}

/** @type {import("./sections.js").Section["open"]} */
export function doctorSection(root) {
  const verdict = html("p", { role: "status" });
  const list = rows("");
  let busy = false;

  async function examine() {
    if (busy) return;
    busy = true;
    setText(verdict, "Checking…");
    const answer = await ask("/admin/doctor", { timeoutMS: TIMEOUT_MS });
    busy = false;
    if (answer.status === 401) room.dispatchEvent(new Event("signed-out"));
    /** @type {Finding[]} */
    const findings = answer.body.checks ?? [];
    const order = Object.keys(STATUSES);
    findings.sort((a, b) => order.indexOf(a.status) - order.indexOf(b.status));
    list.replaceChildren(...findings.map(drawFinding));
    setText(verdict, answer.status === 200 ? verdictOn(findings) : reasonOf(answer));
  }

  const again = actions(button("button", examine, "Check again"));
  const version = hint("");
  root.append(panel("This box", version, verdict, again, list), drawBackup());
  call("GET", "/admin/status").then(({ body }) =>
    setText(version, `Cardroom ${body.version ?? ""}`),
  );
  examine();
}
