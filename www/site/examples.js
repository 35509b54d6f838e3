// The examples in the More menu are links. Following one changes the element, with no reload.

import { readAddress, setAttributes } from "./address.js";

/** @param {Element} element */
export function followExamples(element) {
  for (const link of document.querySelectorAll("#examples a")) {
    link.addEventListener("click", (event) => {
      const { ctrlKey, metaKey, shiftKey } = /** @type {MouseEvent} */ (event);
      if (ctrlKey || metaKey || shiftKey) return;
      event.preventDefault();
      setAttributes(element, { controls: "full", ...readAddress(/** @type {HTMLAnchorElement} */ (link)).attributes });
    });
  }
}
