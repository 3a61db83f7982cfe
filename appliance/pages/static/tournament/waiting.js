// The page at /clock/, which goes to the latest tournament's clock as soon as there is one.

import { html } from "../parts/dom.js";
import { say } from "../parts/words.js";
import { followLatest } from "./tv/latest.js";

const brand = html("p", { class: "brand" }, "Cardroom");
document.body.append(html("main", { class: "door" }, brand, html("h1", {}, say("clock.none_yet"))));
followLatest();
