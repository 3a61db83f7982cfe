// The axes of a graph of chips won, step by step.

import { signed } from "./chips.js";
import { svg } from "./dom.js";

const WIDTH = 320;
const HEIGHT = 180;
const PLOT = { left: 40, right: 312, top: 10, bottom: 156 };

/**
 * Makes a graph that has room for some running totals, which all have the same length.
 * @param {number[][]} lines
 * @param {string} label what a screen reader says for it
 * @param {(step: number) => string} [nameStep]
 */
export function createGraph(lines, label, nameStep = String) {
  const totals = [0, ...lines.flat()];
  const steps = Math.max((lines[0]?.length ?? 0) - 1, 1);
  const levels = roundLevels(Math.min(...totals), Math.max(...totals));
  const x = scale(0, steps, PLOT.left, PLOT.right);
  const y = scale(levels[0] ?? 0, levels.at(-1) ?? 0, PLOT.bottom, PLOT.top);
  const grid = levels.flatMap((level) => [
    svg("path", { class: level ? "rule" : "zero", d: `M${PLOT.left} ${y(level)}H${PLOT.right}` }),
    svg("text", { class: "level", x: PLOT.left - 6, y: y(level) }, signed(level, 3)),
  ]);
  const marks = roundLevels(0, steps)
    .filter((n) => n <= steps)
    .map((n) => svg("text", { class: "count", x: x(n), y: HEIGHT - 6 }, nameStep(n)));
  const frame = { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": label };
  return {
    root: svg("svg", { class: "graph", ...frame }, ...grid, ...marks),
    x,
    y,
    /** @param {number[]} line */
    trace: (line) => `M${line.map((total, i) => `${x(i)} ${y(total)}`).join("L")}`,
  };
}

/**
 * Returns the total before any step, and then after each.
 * @param {number[]} amounts
 */
export function running(amounts) {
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
