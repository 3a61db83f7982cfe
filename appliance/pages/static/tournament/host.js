// The page from which the host runs a poker tournament, on a phone.

import { closingButton } from "../parts/sheet.js";
import { say } from "../parts/words.js";
import { openAntennas } from "./host/antennas.js";
import { openDeal } from "./host/deal.js";
import { openDesk } from "./host/desk.js";
import { createEntry } from "./host/entry.js";
import { createMoves } from "./host/moves.js";
import { createPlayers } from "./host/players.js";
import { createSteps } from "./host/steps.js";
import { createLevel } from "./level.js";
import { describeStatus, isUnderWay } from "./view.js";

/** @typedef {import("./host/desk.js").Desk<import("./view.js").View>} Host */

/** @param {Host} host */
function drawChoices(host) {
  const view = host.view();
  const antennas = closingButton("antennas", say("director.antennas"), () => openAntennas(host));
  const deal = closingButton("deal", say("director.do.deal"), () => openDeal(host));
  if (isUnderWay(view)) return [antennas, deal];
  return view.status === "finished" ? [] : [antennas];
}

openDesk({
  describe: describeStatus,
  createParts: (/** @type {Host} */ host) => [
    createLevel(),
    createSteps(host),
    createMoves(host),
    createEntry(host),
    createPlayers(host),
  ],
  drawChoices,
});
