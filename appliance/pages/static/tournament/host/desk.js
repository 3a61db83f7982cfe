// What the host's page has for a tournament of any game: the sign-in, the heading, the menu and undo.

import { drawSignIn } from "../../admin/sign-in.js";
import { ask, tableID } from "../../parts/api.js";
import { followWithBanners } from "../../parts/banner.js";
import { button, html, link, setText } from "../../parts/dom.js";
import { confirmed } from "../../parts/sheet.js";
import { shrinkToFit } from "../../parts/shrink.js";
import { toast } from "../../parts/toast.js";
import { say } from "../../parts/words.js";
import { openMenu } from "./menu.js";

/**
 * @template View
 * @typedef {object} Desk
 * @property {() => View} view the latest, since the tournament moves on while a sheet is open
 * @property {import("../../parts/socket.js").Link["send"]} send
 * @property {import("../../parts/phone.js").Act} act sends, and shows the reason for a refusal
 */

/**
 * What the view of any game has.
 * @typedef {import("../../parts/socket.js").Frame & {id: string, name: string, status: string, cancelled: boolean, log: Line[], undo: Line | null}} Common
 * @typedef {{id: number, text: string}} Line
 */

/**
 * @template View
 * @typedef {object} Game
 * @property {(view: View) => string} describe says how far it has come
 * @property {(host: Desk<View>) => {root: Element, show: (view: View) => void}[]} createParts
 * @property {(host: Desk<View>) => Node[]} drawChoices for the menu
 */

/** @param {Desk<Common>} host */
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
    /** @param {Common} view */
    show({ undo }) {
      root.disabled = !undo;
      setText(what, undo?.text ?? say("director.no_undo"));
    },
  };
}

/** @template {Common} View @param {Game<View>} game */
function run({ describe, createParts, drawChoices }) {
  /** @type {View} */
  let view;
  /** @type {Desk<View>} */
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
    button("button quiet open-menu", () => openMenu(host, drawChoices(host)), say("phone.menu")),
  );
  const undo = createUndo(host);
  const parts = createParts(host);
  const roots = parts.map(({ root }) => root);
  const root = html("main", { class: "tournament column", hidden: "" }, bar, ...roots);
  root.append(html("footer", {}, undo.root));
  document.body.append(root);
  const socket = followWithBanners(tableID(), (/** @type {View} */ next) => {
    view = next;
    root.hidden = false;
    document.title = `${view.name} · ${say("director.title")}`;
    setText(name, view.name);
    shrinkToFit(name);
    setText(status, describe(view));
    for (const part of [...parts, undo]) part.show(view);
  });
}

/**
 * Fills the page, once the browser is the admin's.
 * @template {Common} View
 * @param {Game<View>} game
 */
export async function openDesk(game) {
  const { status, body } = await ask("/admin/session");
  if (status !== 200 || body.signed_in) return run(game);
  const door = drawSignIn(() => {
    door.remove();
    run(game);
  });
  document.body.append(door);
}
