// Keeps a name or a title whole where there is room for only one line.

/** Smaller type than this is harder to read than a line that is cut short. */
const SMALLEST = 0.6;

/**
 * Sets each line that is too long for its box in smaller type. The lines must be on show.
 * @param {HTMLElement[]} lines of the class "clipped"
 */
export function shrinkToFit(...lines) {
  for (const line of lines) line.style.fontSize = "";
  // Every line is measured before any is changed, so that the page is laid out once.
  const sizes = lines.map(sizeThatFits);
  for (const [i, line] of lines.entries()) line.style.fontSize = sizes[i] ?? "";
}

/**
 * Returns the size in em, so that it still holds when the screen's size changes.
 * @param {HTMLElement} line
 */
function sizeThatFits(line) {
  const { clientWidth, scrollWidth, parentElement } = line;
  if (scrollWidth <= clientWidth || !parentElement) return "";
  const share = Math.max(SMALLEST, (0.97 * clientWidth) / scrollWidth);
  return `${(share * fontSize(line)) / fontSize(parentElement)}em`;
}

/** @param {Element} element */
function fontSize(element) {
  return Number.parseFloat(getComputedStyle(element).fontSize);
}
