// What a widget needs to know about the page around it.

import { toPixel } from "../board/colours.js";

/** @typedef {{ onVisible(isVisible: boolean): void, onRestyle(): void, onPrint(isPrinting: boolean): void }} Listener */

export const prefersStillness = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

/**
 * Tells a listener when an element enters or leaves the screen, and when its colours or size may have changed.
 * @param {HTMLElement} element
 * @param {Listener} listener
 * @param {AbortSignal} signal
 */
export function observe(element, { onVisible, onRestyle, onPrint }, signal) {
  const sight = new IntersectionObserver((entries) => onVisible(entries[entries.length - 1].isIntersecting));
  const size = new ResizeObserver(onRestyle);
  const theme = new MutationObserver(onRestyle);
  sight.observe(element);
  size.observe(element);
  // Sites switch theme by changing a class or an attribute on some ancestor.
  for (const ancestor of ancestors(element)) theme.observe(ancestor, { attributes: true });
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", onRestyle, { signal });
  matchMedia("print").addEventListener("change", ({ matches }) => onPrint(matches), { signal });
  addEventListener("beforeprint", () => onPrint(true), { signal });
  addEventListener("afterprint", () => onPrint(false), { signal });
  const faded = (/** @type {Event} */ { target }) => ancestors(element).some((it) => it === target) && onRestyle();
  addEventListener("transitionend", faded, { signal });
  addEventListener("resize", onRestyle, { signal });
  signal.addEventListener("abort", () => [sight, size, theme].map((observer) => observer.disconnect()));
}

/** @param {Element} element */
function ancestors(element) {
  const found = [element];
  for (let node = element.parentNode; node; node = node instanceof ShadowRoot ? node.host : node.parentNode) {
    if (node instanceof Element) found.push(node);
  }
  return found;
}

/**
 * Judges by what is painted behind the element, which works for every site's theme switch without knowing any.
 * @param {HTMLElement} element
 */
export function isOnDark(element) {
  const isDark = (/** @type {Uint8ClampedArray} */ [red, green, blue]) => 3 * red + 6 * green + blue < 1280;
  for (const ancestor of ancestors(element)) {
    const background = toPixel(getComputedStyle(ancestor).backgroundColor);
    if (background[3] > 127) return isDark(background);
  }
  // With nothing painted, the page's text shows what it expects.
  return !isDark(toPixel(getComputedStyle(element.parentElement ?? element).color));
}
