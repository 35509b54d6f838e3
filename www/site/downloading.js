// The Download part of the Share dialog.

/** @import { KnightsTourElement } from "../element/register.js" */

import { FORMATS, saveFile } from "../ui/files.js";
import { find, say } from "./page.js";

/** Returns what to call when the dialog opens. @param {KnightsTourElement} element */
export function offerDownloads(element) {
  for (const [format, label, extension] of FORMATS) {
    const button = document.createElement("button");
    button.textContent = label;
    button.onclick = async () => {
      try {
        saveFile(await element.export(/** @type {any} */ (format)), `knights-tour.${extension}`);
        say("#download-error", "");
      } catch (error) {
        say("#download-error", /** @type {Error} */ (error).message);
      }
    };
    find(HTMLElement, "#formats").append(button);
  }
  return async () => {
    say("#download-error", "");
    say("#download-summary", await element.describeExport());
  };
}
