// Plays one hand of Pidro through npm's Phoenix client, and prints its points.
// Usage: node phoenix.mjs NODE_MODULES URL TOKEN TABLE
import assert from "node:assert/strict";
import { createRequire } from "node:module";

const [modules, url, token, table] = process.argv.slice(2);
const require = createRequire(`${modules}/`);
const { Socket } = require("phoenix");

const socket = new Socket(`${url}/socket`, { transport: require("ws"), params: { token } });
socket.connect();
const channel = socket.channel(`game:${table}`);

const answer = (push) =>
  new Promise((resolve, reject) =>
    push
      .receive("ok", () => resolve("ok"))
      .receive("error", ({ reason }) => resolve(reason))
      .receive("timeout", () => reject(new Error("no reply"))),
  );
const send = (event, payload = {}) => answer(channel.push(event, payload));

const finished = new Promise((resolve) =>
  channel.on("state_update", async (view) => {
    if (view.phase === "hand_complete") resolve(view);
    const move = view.legal_actions.at(-1); // the highest bid, so the hand is played
    if (move) assert.equal(await send(move.type, { ...move, revision: view.revision }), "ok");
  }),
);

assert.equal(await answer(socket.channel("game:none").join()), "not_found");
assert.equal(await answer(channel.join()), "ok");
assert.equal(await send("bid", { amount: 8 }), "spectators cannot make bids");
assert.equal(await send("join", { position: "south" }), "ok");
for (const position of ["west", "north", "east"]) {
  assert.equal(await send("add_bot", { position, bot: "thumb" }), "ok");
}
assert.equal(await send("ready"), "ok");

const { points } = await finished;
assert.equal(await answer(channel.leave()), "ok");
console.log(`${points.north_south + points.east_west} points`);
process.exit(0);
