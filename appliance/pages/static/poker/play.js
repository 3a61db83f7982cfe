// The phone of a poker player: the table above, and their own cards and buttons below.

import { chips } from "../parts/chips.js";
import { button, html, setText } from "../parts/dom.js";
import { measured } from "../parts/measure.js";
import { playAtTable } from "../parts/phone.js";
import { nameTable } from "../parts/title.js";
import { say } from "../parts/words.js";
import { bettingPicture, blindsOf, seatAt } from "./betting.js";
import { createMiddle } from "./middle.js";
import { createBuyIn } from "./phone/buy-in.js";
import { openMenu } from "./phone/menu.js";
import { createMoves } from "./phone/moves.js";
import { createOwnSeat } from "./phone/own-seat.js";
import { createPrompt } from "./phone/prompt.js";
import { createRivals } from "./phone/rivals.js";

/** @import { BettingView } from "./frames.js" */

/** @param {import("../parts/phone.js").Phone} phone */
function build(phone) {
  /** @type {BettingView} */
  let view;
  const title = html("b");
  const stakes = html("span");
  const rivals = createRivals();
  const middle = createMiddle();
  const own = createOwnSeat(phone.now);
  const buyIn = createBuyIn(phone);
  const prompt = createPrompt(phone);
  const moves = createMoves(phone);
  const header = html(
    "header",
    {},
    html("a", { class: "button quiet", href: "/" }, say("common.lobby")),
    html("h1", { class: "clipped" }, title, " ", stakes),
    button("button quiet open-menu", () => openMenu(phone, () => view), say("phone.menu")),
  );
  const felt = measured(html("div", { class: "phone-felt" }));
  felt.append(html("div", { class: "middle" }, ...middle.parts));
  const dock = html("div", { class: "dock" }, moves.size, prompt.root, moves.root);
  const root = html(
    "main",
    { class: "play", hidden: "" },
    header,
    html("div", { class: "table" }, rivals.root, felt),
    html("div", { class: "player-area column" }, own.root, dock, buyIn.root),
  );
  document.body.append(root);

  return (/** @type {BettingView} */ next) => {
    view = next;
    middle.show(bettingPicture(view));
    for (const part of [rivals, own, buyIn, prompt, moves]) part.show(view);
    setText(title, nameTable(view));
    const blinds = blindsOf(view, 4);
    setText(
      stakes,
      view.ante > 0 ? say("stakes.with_ante", { blinds, ante: chips(view.ante, 4) }) : blinds,
    );
    root.hidden = false;
    root.classList.toggle("real-cards", !!view.felt);
    dock.hidden = !buyIn.root.hidden;
    moves.root.hidden = !seatAt(view);
  };
}

playAtTable(build);
