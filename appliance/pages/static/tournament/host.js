// The page from which the host runs a tournament, on a phone.

import { drawSignIn } from "../admin/sign-in.js";
import { ask, tableID } from "../parts/api.js";
import { followWithBanners } from "../parts/banner.js";
import { button, html, link, setText } from "../parts/dom.js";
import { confirmed } from "../parts/sheet.js";
import { toast } from "../parts/toast.js";
import { say } from "../parts/words.js";
import { createEntry } from "./host/entry.js";
import { openMenu } from "./host/menu.js";
import { createMoves } from "./host/moves.js";
import { createPlayers } from "./host/players.js";
import { createSteps } from "./host/steps.js";
import { createLevel } from "./level.js";
import { describeStatus } from "./view.js";

/** @import { View } from "./view.js" */

/**
 * @typedef {object} Host
 * @property {() => View} view the latest, since the tournament moves on while a sheet is open
 * @property {import("../parts/socket.js").Link["send"]} send
 * @property {import("../parts/phone.js").Act} act sends, and shows the reason for a refusal
 */

/** @param {Host} host */
function createUndo(host) {
  const what = html("span", { class: "clipped" });
  async function undo() {
    const line = host.view().undo;
    if (!line || !(await confirmed(say("director.ask_undo"), line.text, say("director.undo"))))
      return;
    const { ok } = await host.act("undo", { id: line.id });
    if (ok) toast(say("director.undone", { what: line.text }), "notice");
  }
  const root = button("button undo", undo, html("b", {}, say("director.undo")), what);
  return {
    root,
    /** @param {View} view */
    show({ undo }) {
      root.disabled = !undo;
      setText(what, undo?.text ?? say("director.no_undo"));
    },
  };
}

function run() {
  /** @type {View} */
  let view;
  /** @type {Host} */
  const host = {
    view: () => view,
    send: (event, payload) => socket.send(event, payload),
    async act(event, payload) {
      const reply = await socket.send(event, payload);
      if (!reply.ok) toast(reply.reason);
      return reply;
    },
  };
  const name = html("h1", { class: "clipped" });
  const status = html("p", { class: "hint" });
  const bar = html(
    "nav",
    {},
    link("button quiet", "/admin#tournaments", say("title.admin")),
    html("div", { class: "naming" }, name, status),
    button("button quiet open-menu", () => openMenu(host), say("phone.menu")),
  );
  const undo = createUndo(host);
  const parts = [
    createLevel(),
    createSteps(host),
    createMoves(host),
    createEntry(host),
    createPlayers(host),
  ];
  const roots = parts.map(({ root }) => root);
  const root = html("main", { class: "tournament column", hidden: "" }, bar, ...roots);
  root.append(html("footer", {}, undo.root));
  document.body.append(root);
  const socket = followWithBanners(tableID(), (/** @type {View} */ next) => {
    view = next;
    root.hidden = false;
    document.title = `${view.name} · ${say("director.title")}`;
    setText(name, view.name);
    setText(status, describeStatus(view));
    for (const part of [...parts, undo]) part.show(view);
  });
}

ask("/admin/session").then(({ status, body }) => {
  if (status !== 200 || body.signed_in) return run();
  const door = drawSignIn(() => {
    door.remove();
    run();
  });
  document.body.append(door);
});
