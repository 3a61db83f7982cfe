// Shows a code until the admin approves it, and then goes to the page that they chose.

import { ask } from "../parts/api.js";
import { createBanner } from "../parts/banner.js";
import { html, setText } from "../parts/dom.js";
import { inSameLanguage, phrase, say } from "../parts/words.js";

const ASK_EVERY_MS = 1000;

const dealer = new URLSearchParams(location.search).get("dealer");
const fault = createBanner("fault");
const code = html("p", { class: "code", role: "status" });

async function refresh() {
  const answer = await ask("/api/pairing", { method: "POST" });
  const { page, code: digits = "" } = answer.body;
  if (page) return location.replace(inSameLanguage(page));
  fault.report(answer);
  setText(code, `${digits.slice(0, 3)} ${digits.slice(3)}`);
  setTimeout(refresh, ASK_EVERY_MS);
}

const address = html("b", {}, `${location.host}/admin`);
document.body.append(
  fault.root,
  html(
    "main",
    {},
    html("p", { class: "brand" }, "Cardroom"),
    html("h1", {}, dealer ? say("pair.to_deal", { table: dealer }) : say("title.pair")),
    code,
    html("p", { class: "how" }, ...phrase("pair.how", { address })),
  ),
);
refresh();
