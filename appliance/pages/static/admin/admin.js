// The admin page's shell: the sign-in, the menu, and the section that the address names.

import { ask } from "../parts/api.js";
import { createRoomNotice } from "../parts/banner.js";
import { button, html, link } from "../parts/dom.js";
import { linkFault, press, room } from "./calls.js";
import { SECTIONS } from "./sections.js";
import { drawSignIn } from "./sign-in.js";

const page = html("div");
let visit = new AbortController();
let signedIn = true;

function closeSection() {
  visit.abort();
  visit = new AbortController();
  linkFault.show("");
  for (const sheet of document.querySelectorAll("dialog")) sheet.close();
}

function showSignIn() {
  if (!signedIn) return;
  signedIn = false;
  closeSection();
  page.replaceChildren(drawSignIn(showRoom));
  page.querySelector("input")?.focus();
}

async function signOut() {
  if ((await press("DELETE", "/admin/session")).ok) showSignIn();
}

const links = SECTIONS.map(({ id, title }) => html("a", { href: `#${id}` }, title));
const main = html("main", { class: "section column" });
const header = html(
  "header",
  {},
  link("brand", "/", "Cardroom"),
  html("nav", { "aria-label": "Sections" }, ...links),
  button("button quiet sign-out", signOut, "Sign out"),
);

function showRoom() {
  signedIn = true;
  page.replaceChildren(html("div", { class: "admin" }, header, main));
  showSection();
}

function showSection() {
  const section = SECTIONS.find(({ id }) => `#${id}` === location.hash) ?? SECTIONS[0];
  if (!signedIn || !section) return;
  closeSection();
  for (const item of links) item.ariaCurrent = item.hash === `#${section.id}` ? "page" : null;
  scrollTo(0, 0);
  document.title = `${section.title} · Admin · Cardroom`;
  const root = html("div", { class: "blocks" });
  main.replaceChildren(html("h1", {}, section.title), root);
  section.open(root, visit.signal);
}

room.addEventListener("signed-out", showSignIn);
addEventListener("hashchange", showSection);
document.body.append(linkFault.root, createRoomNotice(), page);
ask("/admin/session").then(({ body }) => (body.signed_in ? showRoom() : showSignIn()));
