// A dialog that rises from the bottom of a phone, where a thumb can reach it.

import { button, html, labelled } from "./dom.js";
import { say } from "./words.js";

/** The page's address if the current history entry was added by a sheet, and otherwise "". */
let covered = addressIfCovered();

// Opening a sheet adds a history entry, so that Back closes the sheet. Closing it in another way
// leaves the entry, because history.back() is slow and would race with the next sheet or link. The
// next sheet reuses the entry, and if no sheet is open, Back skips it.
addEventListener("popstate", () => {
  const uncovered = covered === location.href;
  const sheets = document.querySelectorAll("dialog");
  covered = addressIfCovered();
  for (const sheet of sheets) sheet.close();
  if (uncovered && sheets.length === 0) history.back();
});

function addressIfCovered() {
  return history.state === "sheet" ? location.href : "";
}

/**
 * Opens a sheet. Back, Escape, its close button or a tap outside closes it, as does its `close` method.
 * @param {string} title
 * @param {(Node | string)[]} children
 */
export function openSheet(title, ...children) {
  const close = labelled(
    button("button quiet sheet-close", () => sheet.close()),
    say("common.close"),
  );
  const sheet = html(
    "dialog",
    { class: "sheet", "aria-label": title },
    html("header", {}, html("h2", {}, title), close),
    html("div", { class: "sheet-body" }, ...children),
  );
  sheet.addEventListener("close", () => sheet.remove());
  sheet.addEventListener("click", ({ target }) => target === sheet && sheet.close());
  document.body.append(sheet);
  sheet.showModal();
  if (!covered) history.pushState("sheet", "");
  covered = location.href;
  return sheet;
}

/**
 * Makes a button that closes its sheet, and then acts.
 * @param {string} classes
 * @param {string} label
 * @param {() => unknown} act
 */
export function closingButton(classes, label, act) {
  const made = button(`button ${classes}`, () => made.closest("dialog")?.close(), label);
  made.addEventListener("click", act);
  return made;
}

/**
 * Asks before something that is hard to take back.
 * @param {string} question
 * @param {string} consequence
 * @param {string} verb
 * @returns {Promise<boolean>}
 */
export function confirmed(question, consequence, verb) {
  const yes = button("button danger", () => sheet.close("yes"), verb);
  const no = button("button", () => sheet.close(), say("common.cancel"));
  const answers = html("div", { class: "buttons" }, no, yes);
  const sheet = openSheet(question, html("p", {}, consequence), answers);
  return new Promise((resolve) => {
    sheet.addEventListener("close", () => resolve(sheet.returnValue === "yes"));
  });
}
