// Keeps a name or a title whole where its room is limited, by measuring it.

/** Smaller type than this is harder to read than a line that is cut short. */
const SMALLEST = 0.6;

/** The sizes that are tried in turn for text that wraps, as shares of its own. */
const STEPS = [0.92, 0.85, 0.78, 0.72, 0.66, 0.6, 0.55, 0.5, 0.45, 0.4];

/** @type {WeakMap<Element, string>} */
const fittedFor = new WeakMap();

/**
 * Sets each line that is too long in smaller type. One of the class "clipped" is fitted to its own
 * width, and one that wraps to its parent's height. A line is fitted only while it is on show, and
 * again only when its words or its width have changed.
 * @param {HTMLElement[]} all
 */
export function shrinkToFit(...all) {
  const lines = all.filter((line) => fittedFor.get(line) !== describe(line));
  for (const line of lines) line.style.fontSize = "";
  // Every line is measured before any is changed, so that the page is laid out once for each step.
  const sizes = new Map(lines.map((line) => [line, sizeInEm(line)]));
  /** @type {(line: HTMLElement, share: number) => void} */
  const scale = (line, share) => {
    line.style.fontSize = `${share * (sizes.get(line) ?? 1)}em`;
  };
  let wrapping = lines.filter((line) => getComputedStyle(line).whiteSpace !== "nowrap");
  const shares = new Map(lines.map((line) => [line, shareThatFits(line)]));
  for (const [line, share] of shares) if (share < 1) scale(line, share);
  for (const share of STEPS) {
    wrapping = wrapping.filter(isTooTall);
    for (const line of wrapping) scale(line, share);
  }
  for (const line of lines) fittedFor.set(line, describe(line));
}

/** @param {HTMLElement} line */
function describe({ clientWidth, scrollWidth, parentElement, textContent }) {
  return `${clientWidth} ${scrollWidth} ${parentElement?.clientWidth} ${textContent}`;
}

/** @param {HTMLElement} line */
function shareThatFits({ clientWidth, scrollWidth }) {
  return scrollWidth <= clientWidth ? 1 : Math.max(SMALLEST, (0.97 * clientWidth) / scrollWidth);
}

/** @param {HTMLElement} line */
function isTooTall({ offsetHeight, parentElement }) {
  return offsetHeight > (parentElement?.offsetHeight ?? 0);
}

/**
 * Returns the size in em, so that it still holds when the screen's size changes.
 * @param {HTMLElement} line
 */
function sizeInEm(line) {
  return fontSize(line) / fontSize(line.parentElement ?? line);
}

/** @param {Element} element */
function fontSize(element) {
  return Number.parseFloat(getComputedStyle(element).fontSize);
}
