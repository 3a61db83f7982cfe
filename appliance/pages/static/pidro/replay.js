// The Pidro TV's stage, for the steps of a replay.

import { createStage } from "./stage.js";

/** @param {import("../history/hands.js").Replay} hand */
export function createReplay({ table }) {
  return createStage({ title: table, middle: [] }, Date.now);
}
