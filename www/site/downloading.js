// The Download part of the Share dialog.

/** @import { KnightsTourElement } from "../element/register.js" */
/** @import { Attributes } from "../state/attributes.js" */
/** @import { Recording } from "./recording.js" */

import { FORMATS, saveFile } from "../ui/files.js";
import { wholePage } from "./markup.js";
import { scriptText } from "./on-demand.js";
import { find, say } from "./page.js";
import { recordGif, recordSvg } from "./recording.js";

/** How many steps the range begins with. */
const FIRST_RANGE = 64;

/** @param {string} selector */
const field = (selector) => find(HTMLInputElement, selector);

/** @param {KnightsTourElement} element */
export function offerDownloads(element) {
  /** @type {Attributes} */
  let attributes = {};
  /** @type {AbortController | undefined} */
  let making;

  /** One file at a time. @type {(extension: string, make: (signal: AbortSignal) => Promise<Blob>) => () => Promise<void>} */
  const saving = (extension, make) => async () => {
    if (making) return;
    making = new AbortController();
    const { signal } = making;
    say("#download-error", "");
    try {
      const blob = await make(signal);
      if (!signal.aborted) saveFile(blob, `knights-tour.${extension}`);
    } catch (error) {
      if (!signal.aborted) say("#download-error", /** @type {Error} */ (error).message);
      find(HTMLElement, "#download-error").scrollIntoView({ block: "nearest" });
    }
    making = undefined;
    find(HTMLElement, "#recording").hidden = true;
  };

  /** @type {(signal: AbortSignal) => Recording} */
  const recording = (signal) => ({
    attributes,
    first: field("#first-step").valueAsNumber,
    last: field("#last-step").valueAsNumber,
    width: field("#gif-width").valueAsNumber,
    signal,
    onProgress(fraction) {
      find(HTMLElement, "#recording").hidden = false;
      find(HTMLProgressElement, "#recording progress").value = fraction;
    },
  });

  for (const { label, extension, format, look } of FORMATS) {
    const button = document.createElement("button");
    button.textContent = label;
    button.onclick = saving(extension, () =>
      element.export(format, { look, ...(format === "png" && { width: field("#png-width").valueAsNumber }) }),
    );
    if (format === "png") find(HTMLElement, "#png-row").append(button);
    else find(HTMLElement, "#formats").append(button);
  }
  find(HTMLElement, "#save-animated-svg").onclick = saving("svg", (signal) =>
    recordSvg({ ...recording(signal), width: 480 }),
  );
  find(HTMLElement, "#save-gif").onclick = saving("gif", (signal) => recordGif(recording(signal)));
  find(HTMLElement, "#save-html").onclick = saving(
    "html",
    async () => new Blob([wholePage(attributes, await scriptText())], { type: "text/html" }),
  );
  find(HTMLElement, "#recording button").onclick = () => making?.abort();

  return {
    /** @param {Attributes} shown */
    async begin(shown) {
      attributes = shown;
      const { position, outcome } = element;
      const first = outcome || !("step" in shown) ? 0 : position;
      field("#first-step").value = `${first}`;
      field("#last-step").value = `${first + FIRST_RANGE}`;
      say("#download-error", "");
      say("#download-summary", await element.describeExport());
    },
    end: () => making?.abort(),
  };
}
