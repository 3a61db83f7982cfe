// A night's running result beside its all-in expectation, hand by hand.

import { chips, signed } from "../parts/chips.js";
import { svg } from "../parts/dom.js";
import { createGraph, running } from "../parts/graph.js";
import { say } from "../parts/words.js";

/** @param {import("./night.js").Night} night */
export function drawGraph({ hands, net, expected, all_ins }) {
  const won = running(hands.map((hand) => hand.net));
  const due = running(hands.map((hand) => hand.expected ?? hand.net));
  const allIns = hands.flatMap((hand, i) => (hand.expected === null ? [] : [i + 1]));
  const label = say("recap.graph", {
    hands: say("recap.hands", { count: hands.length, figure: chips(hands.length) }),
    net: signed(net),
    expected: signed(Math.round(expected)),
  });
  const { root, x, y, trace } = createGraph([won, due], label);
  root.append(
    svg("path", { class: "wash", d: `${trace(won)}V${y(0)}Z` }),
    all_ins > 0 ? svg("path", { class: "line expected", d: trace(due) }) : "",
    svg("path", { class: "line result", d: trace(won) }),
    ...allIns.map((n) => svg("circle", { class: "all-in", cx: x(n), cy: y(won[n] ?? 0), r: 3 })),
  );
  return root;
}
