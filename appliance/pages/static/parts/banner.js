// The strips across the top of a page that say what is wrong.

import { ask, reasonOf } from "./api.js";
import { html, setText } from "./dom.js";
import { follow } from "./socket.js";
import { say } from "./words.js";

/**
 * Makes a strip that takes no room until it has something to say.
 * @param {"fault" | "notice"} kind
 */
export function createBanner(kind) {
  const root = html("p", { class: `banner ${kind}`, role: "alert" });
  return {
    root,
    show: (/** @type {string} */ text) => setText(root, text),
    /** Says why a request that will be repeated failed, or clears the strip if it did not. */
    report(/** @type {{status: number, body: any}} */ answer, key = "link.retrying") {
      setText(root, answer.status === 200 ? "" : say(key, { reason: reasonOf(answer) }));
    },
  };
}

const NOTICE_MS = 2000;

/** Makes the strip for the room's notice, such as a full disk, on a page that follows no table. */
export function createRoomNotice() {
  const notice = createBanner("notice");
  async function refresh() {
    if (!document.hidden) notice.show((await ask("/api/room")).body.notice ?? "");
    setTimeout(refresh, NOTICE_MS);
  }
  refresh();
  return notice.root;
}

/**
 * Follows a table, with banners for a lost link and for the room's notices. While the link is
 * down the body has the class "stale", so that an old view is not taken for a live one.
 * @template {import("./socket.js").Frame} View
 * @param {string} table
 * @param {(view: View) => void} show
 * @param {import("./socket.js").Credentials} [credentials] a player's; a TV gives none
 */
export function followWithBanners(table, show, credentials) {
  const fault = createBanner("fault");
  const notice = createBanner("notice");
  document.body.prepend(fault.root, notice.root);
  return follow(table, {
    credentials,
    onView(/** @type {View} */ view) {
      notice.show(view.notice ?? (view.awaiting_delay ? say("link.awaiting_delay") : ""));
      show(view);
    },
    onFault(reason) {
      fault.show(reason);
      document.body.classList.toggle("stale", reason !== "");
    },
  });
}
