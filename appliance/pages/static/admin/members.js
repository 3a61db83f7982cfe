// The Members section: the roster, with one-time PINs, renames and merges, and the live tables' seats.

import { chips } from "../parts/chips.js";
import { button, html, labelled, redraw, setText } from "../parts/dom.js";
import { field } from "../parts/form.js";
import { openSheet } from "../parts/sheet.js";
import { toast } from "../parts/toast.js";
import { count, hint, openForm, panel, row, rows, select } from "./blocks.js";
import { call, poll, press } from "./calls.js";
import { createSeatNames, matching } from "./seat-names.js";

/** @typedef {{id: string, name: string, balance: number, is_guest: boolean, has_pin: boolean}} Member */

/** A roster may have thousands, so the rest are found by name. */
const MOST_ROWS = 100;

/** @param {Member} member */
async function claim({ id, is_guest }) {
  const { ok, body } = await press("POST", `/admin/members/${id}/claim`);
  if (!ok) return;
  const name = html("b", {}, html("bdi", {}, body.name));
  const how = body.qr ? "Have them scan this, or sign in as " : "Have them sign in as ";
  const effect = is_guest
    ? "From then on they play from that phone, and not through the dealer."
    : "Using it signs out their other phones and removes their own PIN.";
  openSheet(
    "One-time PIN",
    html("p", {}, how, name, " with this PIN."),
    html(
      "div",
      { class: "one-time" },
      body.qr ? html("img", { src: body.qr, alt: `QR code that signs ${body.name} in` }) : "",
      html("code", {}, body.pin),
    ),
    hint(`It works once, within ${count(body.expires_in_seconds / 60, "minute")}. ${effect}`),
  );
}

/** @param {Member} member */
function rename({ id, name }) {
  const input = { name: "name", value: name, required: "", maxlength: 40, autocomplete: "off" };
  const help = "Finished hands keep the name that they were played under.";
  const form = openForm(`Rename ${name}`, "Save", [field("Name", input, help)], (body) =>
    call("POST", `/admin/members/${id}`, body),
  );
  form.querySelector("input")?.select();
}

/** @param {Member} member @param {Member[]} members */
function merge({ id, name, balance }, members) {
  const others = members.filter((other) => other.id !== id);
  const options = others.map((other) => ({ value: other.id, label: other.name }));
  const into = select("The member who stays", "into", [{ value: "", label: "Choose" }, ...options]);
  into.querySelector("select")?.toggleAttribute("required");
  const effect = hint(
    `For one person with two names. The member who stays gets the ${chips(balance)} chips, ` +
      `the results and the hands of ${name}, who is signed out and leaves the roster. ` +
      "This cannot be undone.",
  );
  openForm(`Merge ${name} into…`, "Merge", [into, effect], async (body) => {
    const answer = await call("POST", `/admin/members/${id}/merge`, body);
    const heir = others.find((other) => other.id === body.into)?.name;
    if (answer.ok) setTimeout(() => toast(`Merged ${name} into ${heir}`, "notice"));
    return answer;
  });
}

/** @param {Member} member @param {() => Member[]} members */
function drawMember(member, members) {
  /** @param {string} label @param {() => void} act */
  const control = (label, act) =>
    labelled(button("button", act, label), `${label}: ${member.name}`);
  const signIn = member.is_guest ? "Guest, with no phone" : member.has_pin ? "Has a PIN" : "No PIN";
  return row(
    member.name,
    `${chips(member.balance)} chips · ${signIn}`,
    control("One-time PIN", () => claim(member)),
    control("Rename", () => rename(member)),
    members().length > 1 ? control("Merge", () => merge(member, members())) : "",
  );
}

/** @type {import("./sections.js").Section["open"]} */
export function membersSection(root, leaving) {
  /** @type {Member[]} */
  let members = [];
  const seats = createSeatNames(leaving);
  const search = field("Find a member", { type: "search", autocomplete: "off" });
  const list = rows("");
  list.classList.add("roster");
  const more = hint();

  function show() {
    const found = matching(members, search.querySelector("input")?.value ?? "");
    const shown = found.slice(0, MOST_ROWS);
    search.hidden = members.length === 0;
    list.dataset.empty = search.hidden ? "Nobody has signed in yet." : "Nobody has such a name.";
    redraw(list, [shown, members.length], () => shown.map((m) => drawMember(m, () => members)));
    more.hidden = found.length === shown.length;
    setText(more, `${found.length - shown.length} more: find them by name.`);
  }

  const why = hint("A one-time PIN gives a name back to its owner, or moves a guest to a phone.");
  search.addEventListener("input", show);
  root.append(seats.root, panel("Roster", why, search, list, more));
  poll("/admin/members", leaving, (body) => {
    members = body.members;
    seats.offer(members);
    show();
  });
}
