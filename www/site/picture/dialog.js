// The dialog that turns a picture into a board. It is loaded on first use.

/** @import { Attributes } from "../../state/attributes.js" */
/** @import { Shape } from "./grid.js" */
/** @import { Tasks } from "./jobs.js" */
/** @import { Tones } from "./silhouette.js" */

import { counted, thousands } from "../../state/words.js";
import { addressOf } from "../address.js";
import { find, say } from "../page.js";
import { decode } from "./decode.js";
import { Jobs } from "./jobs.js";
import { drawPreview } from "./preview.js";

/** The longer side, in squares. With the margin that mending may use, the last is within the limit for holes. */
const SIZES = [16, 20, 24, 32, 40, 50, 64, 80, 100, 128, 160, 200, 250, 320, 400, 500, 700, 996];
const FIRST_SIZE = 80;
/** The search begins once a slider has rested for so long. */
const REST_MS = 200;

/**
 * @param {string} workerSource
 * @param {(board: Attributes) => void} use
 * @returns {(file: File) => void} Opens the dialog on a file.
 */
export function pictureDialog(workerSource, use) {
  document.body.append(find(HTMLTemplateElement, "#picture-template").content);
  const dialog = find(HTMLDialogElement, "#picture-dialog");
  const canvas = find(HTMLCanvasElement, "canvas", dialog);
  const useButton = find(HTMLButtonElement, "#picture-use");
  const [size, threshold, invert] = ["size", "threshold", "invert"].map((name) =>
    find(HTMLInputElement, `#picture-${name}`),
  );
  const jobs = new Jobs(workerSource);
  /** @type {Tones | undefined} */
  let tones;
  /** Only ever a board on which the solver has found a tour. @type {Attributes | undefined} */
  let board;

  /** @type {(state: "busy" | "found" | "failed", headline: string, detail?: string) => void} */
  function report(state, headline, detail = "") {
    if (state !== "found") board = undefined;
    dialog.dataset.state = state;
    dialog.classList.toggle("has-picture", Boolean(tones));
    useButton.setAttribute("aria-disabled", `${!board}`);
    say("#picture-status strong", headline);
    say("#picture-status span", detail);
  }

  /** @param {Error} error */
  function fail(error) {
    canvas.width = 0;
    report("failed", error.message);
  }

  function readSettings() {
    const settings = { size: SIZES[size.valueAsNumber], threshold: threshold.valueAsNumber, inverts: invert.checked };
    size.setAttribute("aria-valuetext", `${settings.size} squares`);
    say("#picture-size + span", `${settings.size}`);
    say("#picture-threshold + span", `${settings.threshold}%`);
    return settings;
  }

  /** @type {(tasks: Tasks, shape: Shape) => Promise<void>} */
  async function search(tasks, shape) {
    const fit = await tasks.fit(shape);
    if (!fit) return report("failed", "Gave up: no tour was found.", "Try another size or threshold.");
    const { rows, cols } = fit.shape;
    board = { size: `${rows}x${cols}`, ...(fit.holes && { holes: fit.holes }), ...(fit.closed && { closed: "" }) };
    drawPreview(canvas, fit.shape);
    say("#picture-added", `${thousands(fit.added)} added`);
    say("#picture-removed", `${thousands(fit.removed)} removed`);
    const isTooLong = addressOf("", board).leftOut.length > 0;
    const warning = isTooLong ? " It is too large for a link, but can be saved as a file." : "";
    report("found", "Tour found", `${counted(fit.squares, "square")}, within ${board.size}.${warning}`);
  }

  /** Whether the settings have changed since a shape was asked for, while that is on its way. @type {boolean | undefined} */
  let isStale;

  function update() {
    const picture = tones;
    if (!picture) return;
    readSettings();
    report("busy", "Looking for a tour…");
    // While a slider moves, the worker is left to finish each preview.
    if (isStale !== undefined) {
      isStale = true;
      return;
    }
    jobs.run(
      async (tasks) => {
        let shape;
        do {
          isStale = false;
          shape = await tasks.silhouette(picture, readSettings());
          drawPreview(canvas, shape);
          if (!isStale) await new Promise((resolve) => setTimeout(resolve, REST_MS));
          if (picture !== tones) return;
        } while (isStale);
        isStale = undefined;
        await search(tasks, shape);
      },
      (error) => {
        const isOutdated = isStale;
        isStale = undefined;
        if (isOutdated) update();
        else fail(error);
      },
    );
  }

  function forget() {
    jobs.cancel();
    tones = isStale = undefined;
    canvas.width = 0;
  }

  Object.assign(size, { max: SIZES.length - 1, value: SIZES.indexOf(FIRST_SIZE) });
  for (const input of [size, threshold, invert]) input.oninput = update;
  dialog.onclose = () => {
    // The event comes late, and another picture may have been dropped since.
    if (dialog.open) return;
    forget();
    jobs.end();
  };
  addEventListener("popstate", () => dialog.close());
  find(HTMLButtonElement, "#picture-other").onclick = () => find(HTMLInputElement, "#picture-file").click();
  useButton.onclick = () => {
    if (!board) return;
    dialog.close();
    use(board);
  };

  return async (file) => {
    forget();
    report("busy", "Reading the picture…");
    if (!dialog.open) dialog.showModal();
    await jobs.run(async (tasks, signal) => {
      const pixels = await decode(file, tasks);
      if (signal.aborted) return;
      const study = await tasks.study(pixels);
      tones = study.tones;
      threshold.valueAsNumber = study.threshold;
      invert.checked = study.inverts;
    }, fail);
    update();
  };
}
