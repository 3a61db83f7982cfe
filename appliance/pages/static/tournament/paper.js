// The printed page of a tournament of any game.

import { tableID } from "../parts/api.js";
import { followWithBanners } from "../parts/banner.js";
import { button, html, redraw } from "../parts/dom.js";
import { dated } from "../parts/formats.js";
import { say } from "../parts/words.js";

/** @param {string} title @param {(Node | string)[]} children */
export function drawSection(title, ...children) {
  return html("section", {}, html("h2", {}, title), ...children);
}

/**
 * Fills the page, and keeps it up to date.
 * @template {import("../parts/socket.js").Frame & {name: string}} View
 * @param {(view: View) => string[]} describe gives the facts that go under its name
 * @param {(view: View) => (Node | string)[]} draw
 */
export function printSheet(describe, draw) {
  const paper = html("main", { class: "paper" });
  const bar = html("nav", {}, button("button primary", print, say("printed.print")));
  document.body.append(bar, paper);
  followWithBanners(tableID(), (/** @type {View} */ view) => {
    document.title = view.name;
    const today = dated(Date.now(), { dateStyle: "long" });
    redraw(paper, view.revision, () => [
      html("header", {}, html("h1", {}, view.name), html("p", {}, describe(view).join(" · "))),
      ...draw(view),
      html("footer", {}, say("printed.on", { date: today })),
    ]);
  });
}
