// Finds the parts of a page that its script relies on.

/** @import { KnightsTourElement } from "../element/register.js" */

export const IS_LOCAL = location.protocol === "file:" || /^(localhost|127\.0\.0\.1)$/.test(location.hostname);

/** @type {<T extends Element>(kind: new () => T, selector: string, within?: ParentNode) => T} */
export function find(kind, selector, within = document) {
  const found = within.querySelector(selector);
  if (!(found instanceof kind)) throw new Error(`The page has no ${selector}.`);
  return found;
}

/** @param {ParentNode} within */
export const widgetIn = (within) => /** @type {KnightsTourElement} */ (find(HTMLElement, "knights-tour", within));

/** @type {(selector: string, text: string) => void} */
export function say(selector, text) {
  const place = find(HTMLElement, selector);
  place.textContent = text;
  place.hidden = !text;
}

/** @param {string} text */
export const showNotice = (text) => say("#notice", text);
