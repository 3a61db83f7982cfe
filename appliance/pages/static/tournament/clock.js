// The tournament clock, for a TV.

import { tableID } from "../parts/api.js";
import { followWithBanners } from "../parts/banner.js";
import { html, redraw, setFitted, setText } from "../parts/dom.js";
import { measured } from "../parts/measure.js";
import { createCountdown } from "./countdown.js";
import { followLatest } from "./tv/latest.js";
import {
  createCancelled,
  createDraw,
  createPlay,
  createRegistration,
  createResult,
} from "./tv/scenes.js";
import { createSounds } from "./tv/sounds.js";
import { awaitsStart, describeBuyIn } from "./view.js";

/** @import { View } from "./view.js" */

const scenes = {
  registering: createRegistration(),
  draw: createDraw(),
  play: createPlay(),
  result: createResult(),
  cancelled: createCancelled(),
};
const sounds = createSounds();
const name = html("h1");
const terms = html("p", { class: "terms" });
const body = html("div", { class: "scenes" });
const header = html("header", {}, html("p", { class: "brand" }, "Cardroom"), name, terms);
const stage = html("div", { class: "stage" }, header, body, sounds.root);
/** @type {View} */
let view;

function sceneName() {
  if (view.status === "finished") return view.cancelled ? "cancelled" : "result";
  if (view.status === "registering") return view.status;
  return awaitsStart(view) ? "draw" : "play";
}

const count = createCountdown((seconds) => {
  const scene = scenes[sceneName()];
  redraw(body, sceneName(), () => [scene.root]);
  scene.show(view, seconds);
  sounds.follow(view, seconds);
});

document.body.append(measured(html("main", { class: "room" }, stage)));
followWithBanners(tableID(), (/** @type {View} */ next) => {
  view = next;
  document.title = `${view.name} · Cardroom`;
  setFitted(name, view.name);
  setText(terms, `${view.game_name}\n${describeBuyIn(view.settings)}`);
  count(view);
});
if (new URLSearchParams(location.search).has("latest")) followLatest();
