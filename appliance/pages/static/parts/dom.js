// Builds elements. A string only ever becomes a text node, so a name cannot become markup.

import { ignoreDoubleTaps } from "./taps.js";
import { inSameLanguage } from "./words.js";

// Every page imports this module, so every page ignores double taps.
ignoreDoubleTaps();

/** @typedef {Record<string, string | number>} Attributes */

/** @type {WeakMap<Element, string>} */
const drawnFrom = new WeakMap();

/**
 * Makes an HTML element.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {(Node | string)[]} children
 */
export function html(tag, attributes = {}, ...children) {
  return fill(document.createElement(tag), attributes, children);
}

/**
 * Makes an SVG element.
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {(Node | string)[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * Writes text only if it differs, so that a screen reader does not repeat it at every frame.
 * @param {Element} element
 * @param {string} text
 */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/**
 * Writes a line and gives its length to the style sheet, which sets long ones in smaller type.
 * @param {HTMLElement} line
 * @param {string} text
 */
export function setFitted(line, text) {
  setText(line, text);
  line.style.setProperty("--length", `${Math.max(text.length, 1)}`);
}

/**
 * Makes a button.
 * @param {string} classes such as "button primary"
 * @param {() => void} press
 * @param {(Node | string)[]} children
 */
export function button(classes, press, ...children) {
  const made = html("button", { type: "button", class: classes }, ...children);
  made.addEventListener("click", () => press());
  return made;
}

/**
 * Makes a link.
 * @param {string} classes such as "button primary"
 * @param {string} href
 * @param {(Node | string)[]} children
 */
export function link(classes, href, ...children) {
  return html("a", { class: classes, href: inSameLanguage(href) }, ...children);
}

/**
 * Gives an element the name that a screen reader says for it.
 * @template {Element} Made
 * @param {Made} element
 * @param {string} label
 */
export function labelled(element, label) {
  return fill(element, { "aria-label": label }, []);
}

/**
 * Makes a button that is meant to be tapped several times quickly, and so counts every tap.
 * @param {Parameters<typeof button>} parts
 */
export function stepper(...parts) {
  const made = button(...parts);
  made.toggleAttribute("data-repeats");
  return made;
}

/**
 * Redraws an element's children only if what they show has changed, since redrawing takes away
 * the keyboard's focus and loses a tap that is under way.
 * @param {Element} element
 * @param {unknown} facts everything that the children depend on
 * @param {() => (Node | string)[]} draw
 */
export function redraw(element, facts, draw) {
  const key = JSON.stringify([facts]);
  if (drawnFrom.get(element) === key) return;
  drawnFrom.set(element, key);
  element.replaceChildren(...draw());
}

/**
 * @template {Element} Made
 * @param {Made} element
 * @param {Attributes} attributes
 * @param {(Node | string)[]} children
 */
function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, `${value}`);
  element.append(...children);
  return element;
}
