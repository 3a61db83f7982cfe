// A night's running result beside its all-in expectation, hand by hand.

import { chips, signed } from "../parts/chips.js";
import { svg } from "../parts/dom.js";
import { say } from "../parts/words.js";

const WIDTH = 320;
const HEIGHT = 180;
const PLOT = { left: 40, right: 312, top: 10, bottom: 156 };

/** @param {import("./night.js").Night} night */
export function drawGraph({ hands, net, expected, all_ins }) {
  const won = running(hands.map((hand) => hand.net));
  const due = running(hands.map((hand) => hand.expected ?? hand.net));
  const levels = roundLevels(Math.min(...won, ...due), Math.max(...won, ...due));
  const x = scale(0, hands.length, PLOT.left, PLOT.right);
  const y = scale(levels[0] ?? 0, levels.at(-1) ?? 0, PLOT.bottom, PLOT.top);
  const trace = (/** @type {number[]} */ totals) =>
    `M${totals.map((total, i) => `${x(i)} ${y(total)}`).join("L")}`;
  const grid = levels.flatMap((level) => [
    svg("path", { class: level ? "rule" : "zero", d: `M${PLOT.left} ${y(level)}H${PLOT.right}` }),
    svg("text", { class: "level", x: PLOT.left - 6, y: y(level) }, signed(level, 3)),
  ]);
  const counts = roundLevels(0, hands.length).filter((n) => n <= hands.length);
  const allIns = hands.flatMap((hand, i) => (hand.expected === null ? [] : [i + 1]));
  const label = say("recap.graph", {
    hands: say("recap.hands", { count: hands.length, figure: chips(hands.length) }),
    net: signed(net),
    expected: signed(Math.round(expected)),
  });
  return svg(
    "svg",
    { class: "graph", viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": label },
    ...grid,
    ...counts.map((n) => svg("text", { class: "count", x: x(n), y: HEIGHT - 6 }, `${n}`)),
    svg("path", { class: "wash", d: `${trace(won)}V${y(0)}Z` }),
    all_ins > 0 ? svg("path", { class: "line expected", d: trace(due) }) : "",
    svg("path", { class: "line result", d: trace(won) }),
    ...allIns.map((n) => svg("circle", { class: "all-in", cx: x(n), cy: y(won[n] ?? 0), r: 3 })),
  );
}

/**
 * Returns the total before any hand, and then after each.
 * @param {number[]} amounts
 */
function running(amounts) {
  let total = 0;
  return [0, ...amounts].map((amount) => {
    total += amount;
    return total;
  });
}

/**
 * Returns a few evenly spaced round numbers that take in a range, which must include zero.
 * @param {number} least
 * @param {number} most
 */
function roundLevels(least, most) {
  const rough = Math.max((most - least) / 5, 1);
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((n) => n * power >= rough) ?? 10);
  const first = Math.floor(least / step);
  const steps = Math.max(Math.ceil(most / step) - first, 1);
  return Array.from({ length: steps + 1 }, (_, i) => (first + i) * step);
}

/**
 * Returns the function that maps one range on to another.
 * @param {number} from
 * @param {number} to
 * @param {number} start
 * @param {number} end
 */
function scale(from, to, start, end) {
  return (/** @type {number} */ value) =>
    (start + ((value - from) / (to - from)) * (end - start)).toFixed(1);
}
