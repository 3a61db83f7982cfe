// The demo's first page: a table in play, and a link to each thing that there is to see.
// Its address holds the admin key, and like the admin page it is in English.

import { address, ask } from "../parts/api.js";
import { html } from "../parts/dom.js";

/** @typedef {[title: string, href: string, about: string]} Stop */

/**
 * Lists the demo's pages under their headings. The tables are those of cmd/cardroom/demo.go.
 * @param {string} onAir the query that shows every card
 * @param {string} [cup] the id of the tournament, unless it has been removed
 * @returns {Record<string, Stop[]>}
 */
function stops(onAir, cup) {
  const asAdmin = (/** @type {string} */ path) => address(path).href;
  /** @type {Stop[]} */
  const tournament = [
    ["The clock", `/clock/${cup}`, "Levels, blinds, prizes and who is left, for a TV."],
    ["Enter it", `/tournament/${cup}`, "Join the simulated players, in the first minutes."],
    ["The host’s page", asAdmin(`/host/${cup}`), "Entries, seats and the clock’s controls."],
  ];
  return {
    "On a TV": [
      ["Every card and the equity", `/tv/main${onAir}`, "The table above, for an audience."],
      ["Safe for the players", "/tv/main", "The same table. Cards stay hidden until shown."],
      ["Real cards with betting", `/tv/felt${onAir}`, "Stacks, bets and side pots too."],
      ["Pidro", "/tv/pidro", "Four bots play by the Finnish rules."],
    ],
    "On a phone": [
      ["Play Hold’em", "/play/holdem", "Bots sit down once you have."],
      ["Play Pidro", "/play/pidro", "Take a seat from a bot."],
      ["The lobby", "/", "Every table, and a way to open your own."],
    ],
    "Dealing and streaming": [
      ["The dealer’s page", asAdmin("/dealer/main"), "What the antennas read, with undo."],
      ["Dealing with betting", asAdmin("/dealer/felt"), "The moves of guests with no phone."],
      ["The overlay", `/overlay/main${onAir}`, "For a browser source in OBS."],
    ],
    "A tournament": cup ? tournament : [],
    "After the game": [
      ["History", "/history", "Replay any finished hand."],
      ["The ledger", "/ledger", "The night’s results, and who pays whom."],
      ["The league", "/league", "Standings, once the tournament has ended."],
    ],
    "Running the room": [
      ["The admin page", asAdmin("/admin"), "Tables, antennas, decks, chips and the doctor."],
    ],
  };
}

/** @param {[string, Stop[]]} group */
function drawGroup([heading, list]) {
  const links = list.map(([title, href, about]) =>
    html("a", { href, target: "_blank" }, html("b", {}, title), html("small", {}, about)),
  );
  if (links.length === 0) return "";
  return html("section", { class: "stops" }, html("h2", { class: "rubric" }, heading), ...links);
}

/** @param {string | null} joinURL */
function drawJoining(joinURL) {
  if (!joinURL) return html("p", {}, "To join from a phone, start the demo with --lan.");
  const code = html("img", { src: "/qr.svg", alt: "" });
  return html("p", { class: "joining" }, code, `Join from a phone at ${joinURL}`);
}

async function drawTour() {
  const [keys, room, events] = await Promise.all([
    ask("/admin/keys"),
    ask("/api/room"),
    ask("/api/tournaments"),
  ]);
  if (keys.status !== 200) {
    const help = "Open the whole address that “cardroom demo” printed, while it is running.";
    return [html("p", { class: "refusal" }, help)];
  }
  const { key } = keys.body.keys.find((/** @type {{name: string}} */ k) => k.name === "broadcast");
  const onAir = `?key=${encodeURIComponent(key)}`;
  const groups = Object.entries(stops(onAir, events.body.tournaments?.at(-1)?.id));
  const about = html(
    "div",
    { class: "about" },
    html("h1", {}, "A card room in play"),
    html("p", {}, "Simulated readers report each card, as antennas under the felt would."),
    html("p", {}, "Each link opens in a new tab. Try anything, since nothing is kept."),
    drawJoining(room.body.join_url),
  );
  const tv = html("iframe", { src: `/tv/main${onAir}`, title: "The TV of the table main" });
  return [html("div", { class: "opening" }, about, tv), html("nav", {}, ...groups.map(drawGroup))];
}

const main = html("main", { class: "tour" }, html("p", { class: "brand" }, "Cardroom demo"));
document.body.append(main);
drawTour().then((parts) => main.append(...parts));
