// Playing cards, drawn to be read across a room. All marks are paths: kiosks lack fonts.

import { html, redraw, svg } from "./dom.js";
import { createList } from "./list.js";
import { say } from "./words.js";

/** @typedef {"spades" | "hearts" | "diamonds" | "clubs"} Suit */
/** @typedef {{rank: string, suit: Suit}} Face */
/** @typedef {Face | "back" | undefined} Place What lies in one place of a row. */
/** @typedef {{high?: Face[], low?: Face[]}} Marks The cards that play for each half of a pot. */
/** @typedef {keyof typeof SHAPES} Shape */

/** The width and height of each way to draw a card. */
const SHAPES = /** @type {const} */ ({ whole: [100, 140], tile: [124, 80], slim: [68, 140] });

/** Each is drawn in a square of 100. */
const PIPS = {
  spades:
    "M50 0C38 20 4 36 4 60a22 22 0 0 0 41 11c-1 13-5 22-13 29h36c-8-7-12-16-13-29" +
    "a22 22 0 0 0 41-11C96 36 62 20 50 0Z",
  hearts:
    "M50 98C38 76 2 58 2 29 2 14 13 4 26 4c11 0 20 7 24 18C54 11 63 4 74 4" +
    "c13 0 24 10 24 25 0 29-36 47-48 69Z",
  diamonds: "M50 0Q68 28 92 50 68 72 50 100 32 72 8 50 32 28 50 0Z",
  clubs:
    "M35 41a23 23 0 1 1 30 0 23 23 0 1 1-10 31c1 12 5 21 13 28H32c8-7 12-16 13-28" +
    "a23 23 0 1 1-10-31Z",
};

/**
 * Each is a pen's path, 46 high and about 36 wide.
 * @type {Record<string, string>}
 */
const RANKS = {
  2: "M3 11C4 4 10 0 17 0c9 0 15 5 15 13 0 11-14 19-29 33h31",
  3: "M3 7Q8 0 17 0c9 0 14 5 14 11s-6 11-16 11c11 0 18 4 18 12S26 46 17 46Q7 46 2 38",
  4: "M27 46V0L1 34h35",
  5: "M31 0H7L4 22q6-5 14-5c9 0 15 6 15 14 0 9-7 15-16 15Q8 46 3 40",
  6: "M23 0 6 23m-3 8a15 15 0 1 0 30 0 15 15 0 1 0-30 0q0-4 3-8",
  7: "M2 0h32L13 46",
  8: "M18 21a13 10.5 0 1 1 .1 0 15.5 12.5 0 1 1-.1 0Z",
  9: "M13 46 30 23m3-8a15 15 0 1 0-30 0 15 15 0 1 0 30 0q0 4-3 8",
  T: "M0 7l9-7v46M40 0c-10 0-14 9-14 23s4 23 14 23 14-9 14-23S50 0 40 0Z",
  J: "M15 0h15v31c0 10-6 15-14 15Q5 46 2 36",
  Q: "M21 0C8 0 1 10 1 23s7 23 20 23 20-10 20-23S34 0 21 0Zm3 30 18 18",
  K: "M3 0v46M34 0 3 29m12-11 21 28",
  A: "M0 46 19 0l19 46M6 34h26",
};

/** @type {Record<string, Suit>} */
const SUIT_SIGNS = { "♠": "spades", "♥": "hearts", "♦": "diamonds", "♣": "clubs" };

/**
 * Returns a card's two characters, such as "As".
 * @param {Face} face
 */
export function cardCode(face) {
  return face.rank + face.suit[0];
}

/**
 * Returns a card's name, such as "ace of spades".
 * @param {Face} face
 */
export function cardName({ rank, suit }) {
  return say("card.name", {
    rank: say(`card.rank.${rank.toLowerCase()}`),
    suit: say(`suit.${suit}`),
  });
}

/**
 * Draws a card face up.
 * @param {Face} face
 */
export function drawCard(face) {
  return drawFace(face, "whole", drawRank(face, 15, 15), drawPip(face.suit, 37, 73, 0.56));
}

/**
 * Draws a card on its side, rank beside suit, for where there is little height.
 * @param {Face} face
 */
export function drawTile(face) {
  return drawFace(face, "tile", drawRank(face, 12, 17), drawPip(face.suit, 73, 17, 0.46));
}

/**
 * Draws a narrow card, rank over suit, for where there is little width.
 * @param {Face} face
 */
function drawSlim(face) {
  const width = { T: 54, Q: 42, A: 38 }[face.rank] ?? 35;
  const stretch = Math.min(1.1, 48 / width);
  const rank = drawRank(face, 34 - (width * stretch) / 2, 18, `${stretch} 1.1`);
  return drawFace(face, "slim", rank, drawPip(face.suit, 11, 81, 0.46));
}

/**
 * Draws a suit by itself, on a small square of card.
 * @param {Suit} suit
 */
export function drawSuit(suit) {
  return svg(
    "svg",
    {
      class: `card suit ${suit}`,
      viewBox: "0 0 100 100",
      role: "img",
      "aria-label": say(`suit.${suit}`),
    },
    svg("rect", { class: "stock", width: 100, height: 100, rx: 20 }),
    drawPip(suit, 14, 14, 0.72),
  );
}

/**
 * Draws a sentence, with drawn suits for its signs.
 * @param {string} text
 */
export function drawWords(text) {
  return text.split(/([♠♥♦♣])/).map((part) => {
    const suit = SUIT_SIGNS[part];
    return suit ? drawSuit(suit) : part;
  });
}

/**
 * Makes a row with a place for each card.
 * @param {number} least how many places it keeps, so that nothing shifts as cards come and go
 */
export function createCardRow(least = 0) {
  const root = html("div", { class: "card-row" });
  const list = createList(root, createPlace);
  /**
   * @param {Place[]} cards
   * @param {Face[]} [lit] if there are any, these light up and the other faces dim
   * @param {{places?: number, shape?: Shape, marks?: Marks}} [look]
   */
  function show(cards, lit = [], { places = least, shape = "whole", marks = {} } = {}) {
    const all = Array.from({ length: Math.max(cards.length, places) }, (_, i) => cards[i]);
    root.dataset.shape = shape;
    list.show(all, { lit, shape, marks });
  }
  show([]);
  return { root, show };
}

function createPlace() {
  const root = html("span", { class: "card-place" });
  return {
    root,
    /** @param {Place} card @param {{lit: Face[], shape: Shape, marks: Marks}} look */
    show(card, { lit, shape, marks }) {
      const face = typeof card === "object" && cardCode(card);
      const among = (/** @type {Face[]} */ faces = []) => faces.some((f) => cardCode(f) === face);
      const draw = { whole: drawCard, tile: drawTile, slim: drawSlim }[shape];
      // A card that is already there is left alone, so that only new cards are seen to turn over.
      redraw(root, [face || card, shape], () =>
        card ? [card === "back" ? drawBack(shape) : draw(card)] : [],
      );
      root.classList.toggle("lit", among(lit));
      root.classList.toggle("unlit", !!face && lit.length > 0 && !among(lit));
      root.classList.toggle("plays-high", among(marks.high));
      root.classList.toggle("plays-low", among(marks.low));
    },
  };
}

/**
 * Draws a card face down.
 * @param {Shape} shape
 */
export function drawBack(shape = "whole") {
  const [width, height] = SHAPES[shape];
  const [x, y] = [width / 2, height / 2];
  const frame = `M12 12H${width - 12}V${height - 12}H12Z`;
  const diamond = `M${x} 20 ${width - 16} ${y} ${x} ${height - 20} 16 ${y}Z`;
  return svg(
    "svg",
    {
      class: "card back",
      viewBox: `0 0 ${width} ${height}`,
      role: "img",
      "aria-label": say("card.face_down"),
    },
    svg("rect", { class: "stock", width, height, rx: 9 }),
    svg("rect", { class: "ground", x: 5, y: 5, width: width - 10, height: height - 10, rx: 5.5 }),
    svg("path", { class: "trim", d: frame + diamond }),
    drawPip("spades", x - 15, y - 17, 0.3),
  );
}

/**
 * @param {Face} face
 * @param {Shape} shape
 * @param {SVGElement[]} marks
 */
function drawFace(face, shape, ...marks) {
  const [width, height] = SHAPES[shape];
  const attributes = {
    class: `card ${face.suit}`,
    viewBox: `0 0 ${width} ${height}`,
    role: "img",
    "aria-label": cardName(face),
    "data-card": cardCode(face),
  };
  return svg("svg", attributes, svg("rect", { class: "stock", width, height, rx: 9 }), ...marks);
}

/**
 * @param {Face} face
 * @param {number} x
 * @param {number} y
 */
function drawRank({ rank }, x, y, scale = "1") {
  const transform = `translate(${x} ${y}) scale(${scale})`;
  return svg("path", { class: "rank", d: RANKS[rank] ?? "", transform });
}

/**
 * @param {Suit} suit
 * @param {number} x
 * @param {number} y
 * @param {number} scale
 */
function drawPip(suit, x, y, scale) {
  return svg("path", { d: PIPS[suit], transform: `translate(${x} ${y}) scale(${scale})` });
}
