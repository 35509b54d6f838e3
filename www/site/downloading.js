// The Download part of the Share dialog.

/** @import { KnightsTourElement } from "../element/register.js" */
/** @import { Attributes } from "../state/attributes.js" */
/** @import { Recording } from "./recording.js" */

import { readDisplay } from "../state/display.js";
import { FORMATS, saveFile } from "../ui/files.js";
import { wholePage } from "./markup.js";
import { scriptText } from "./on-demand.js";
import { find, say } from "./page.js";
import { MAX_FRAMES, recordGif, recordSvg } from "./recording.js";

/** How many steps the range begins with. */
const FIRST_RANGE = 64;

/** @param {string} selector */
const field = (selector) => find(HTMLInputElement, selector);

/** @param {string} selector */
function widthIn(selector) {
  if (!field(selector).value) throw new Error("Give a width in pixels.");
  return field(selector).valueAsNumber;
}

/** The loop, or the whole search if it fits, or the steps from here. @type {(shown: Attributes, element: KnightsTourElement) => number[]} */
function openingRange(shown, { position, outcome }) {
  const { loop } = readDisplay(shown);
  if (Number.isFinite(loop[1])) return loop;
  if (outcome && position > 0 && position < MAX_FRAMES) return [0, position];
  const first = outcome || !("step" in shown) ? 0 : position;
  return [first, first + FIRST_RANGE];
}

/** @param {KnightsTourElement} element */
export function offerDownloads(element) {
  /** @type {Attributes} */
  let attributes = {};
  /** @type {AbortController | undefined} */
  let making;

  /** One file at a time. @type {(extension: string, make: (signal: AbortSignal) => Promise<Blob>) => () => Promise<void>} */
  const saving = (extension, make) => async () => {
    if (making) return;
    const opener = /** @type {HTMLElement | null} */ (document.activeElement);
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
    if (find(HTMLElement, "#recording").matches(":focus-within")) opener?.focus();
    find(HTMLElement, "#recording").hidden = true;
  };

  /** @type {(signal: AbortSignal, width: number) => Recording} */
  const recording = (signal, width) => ({
    attributes,
    first: field("#first-step").valueAsNumber,
    last: field("#last-step").valueAsNumber,
    width,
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
      element.export(format, { look, ...(format === "png" && { width: widthIn("#png-width") }) }),
    );
    if (format === "png") find(HTMLElement, "#png-row").append(button);
    else find(HTMLElement, "#formats").append(button);
  }
  find(HTMLElement, "#save-animated-svg").onclick = saving("svg", (signal) => recordSvg(recording(signal, 480)));
  find(HTMLElement, "#save-gif").onclick = saving("gif", (signal) =>
    recordGif(recording(signal, widthIn("#gif-width"))),
  );
  find(HTMLElement, "#save-html").onclick = saving(
    "html",
    async () => new Blob([wholePage(attributes, await scriptText())], { type: "text/html" }),
  );
  find(HTMLElement, "#recording button").onclick = () => making?.abort();

  return {
    /** @param {Attributes} shown */
    begin(shown) {
      attributes = shown;
      const [first, last] = openingRange(shown, element);
      field("#first-step").value = `${first}`;
      field("#last-step").value = `${last}`;
      say("#download-error", "");
    },
    /** The board must not move on from what the summary says. */
    async show() {
      element.pause();
      say("#download-summary", "");
      say("#download-summary", await element.describeExport());
    },
    end: () => making?.abort(),
  };
}
