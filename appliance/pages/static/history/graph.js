// Equity by street: a line for each known hand, over a table of the same figures.

import { html, svg } from "../parts/dom.js";
import { percentage } from "../parts/formats.js";
import { say } from "../parts/words.js";
import { percent } from "../poker/equity.js";

/** @typedef {{seat: number, name: string, equity: number}} Share */
/** @typedef {{street: string, shares: Share[], partial: boolean}} Point */

const STREETS = ["preflop", "flop", "turn", "river"];

// biome-ignore format: one colour for each of ten hands
const COLOURS = ["#f5c95c", "#6cb6ff", "#ff7680", "#5fe0a0", "#c9a7ff", "#ff9f45", "#63e0e6", "#ff9ed8", "#c5e063", "#e6e9ee"];

/** The plot's edges. Its four columns stand over those of the table, whose names take 28%. */
const PLOT = { width: 400, height: 170, left: 112, top: 10, bottom: 160 };
const COLUMN = (PLOT.width - PLOT.left) / STREETS.length;

/** @param {number} column */
const xOf = (column) => PLOT.left + (column + 0.5) * COLUMN;

/** @param {number} share */
const yOf = (share) => PLOT.bottom - share * (PLOT.bottom - PLOT.top);

/**
 * Makes the graph, which marks the street that the replay has reached.
 * @param {Point[]} points
 */
export function createGraph(points) {
  const lines = (points[0]?.shares ?? []).map(({ seat, name }, i) => ({
    name,
    colour: COLOURS[i] ?? "",
    shares: points.flatMap((p) => p.shares.filter((s) => s.seat === seat).map((s) => s.equity)),
  }));
  const band = svg("rect", { class: "graph-band", width: COLUMN, height: PLOT.height, rx: 8 });
  const plot = svg(
    "svg",
    { viewBox: `0 0 ${PLOT.width} ${PLOT.height}`, "aria-hidden": "true" },
    band,
    ...[0, 0.5, 1].flatMap(drawLevel),
    ...lines.map(drawLine),
  );
  const heads = STREETS.map((street) => html("th", { scope: "col" }, say(`street.${street}`)));
  const head = html("tr", {}, html("th", { scope: "col" }, say("equity_graph.hand")), ...heads);
  const figures = [
    plot,
    html("table", {}, html("thead", {}, head), html("tbody", {}, ...lines.map(drawRow))),
  ];
  const root = html(
    "section",
    { class: "panel graph" },
    html("h2", { class: "rubric" }, say("equity_graph.title")),
    ...(lines.length > 0 ? figures : []),
    html("p", {}, caveat(points)),
  );
  return {
    root,
    /** @param {string} street */
    show(street) {
      band.setAttribute("x", `${xOf(STREETS.indexOf(street)) - COLUMN / 2}`);
    },
  };
}

/** @param {Point[]} points */
function caveat(points) {
  if (points.length === 0) return say("equity_graph.none");
  return points.some((point) => point.partial) ? say("equity_graph.partial") : "";
}

/** @param {number} share */
function drawLevel(share) {
  const y = yOf(share);
  return [
    svg("path", { class: "graph-level", d: `M${PLOT.left} ${y}H${PLOT.width}` }),
    svg("text", { x: PLOT.left - 10, y: y + 5 }, percentage(share)),
  ];
}

/** @param {{colour: string, shares: number[]}} line */
function drawLine({ colour, shares }) {
  const corners = shares.map((share, column) => ({ cx: xOf(column), cy: yOf(share) }));
  return svg(
    "g",
    { class: "graph-line", stroke: colour, fill: colour },
    svg("polyline", { points: corners.map(({ cx, cy }) => `${cx},${cy}`).join(" ") }),
    ...corners.map((corner) => svg("circle", { ...corner, r: 3.5 })),
  );
}

/** @param {{name: string, colour: string, shares: number[]}} line */
function drawRow({ name, colour, shares }) {
  const who = html("th", { scope: "row" }, html("bdi", {}, name));
  who.style.color = colour;
  const cells = STREETS.map((_, column) => {
    const share = shares[column];
    return html("td", {}, share === undefined ? "–" : percent(share).join(""));
  });
  return html("tr", {}, who, ...cells);
}
