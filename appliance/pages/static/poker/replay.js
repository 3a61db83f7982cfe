// The poker TV's stage, and the equity graph, for the steps of a replay.

import { createGraph } from "../history/graph.js";
import { pictureOf } from "./picture.js";
import { createStage } from "./stage.js";

/** @param {import("../history/hands.js").Replay} hand */
export function createReplay({ table, equity }) {
  const stage = createStage({ title: table });
  const graph = createGraph(equity);
  return {
    root: stage.root,
    analysis: graph.root,
    /** @param {Parameters<typeof pictureOf>[0]} view */
    show(view) {
      const picture = pictureOf(view);
      stage.show({ ...picture, seats: picture.seats.filter((seat) => !seat.open) });
      graph.show(view.street);
    },
  };
}
