// Saves the board as it is shown.

/** @import { Palette } from "../board/palette.js" */
/** @import { Scene } from "../board/scene.js" */
/** @import { Work } from "../modes/mode.js" */
/** @import { State } from "../state/state.js" */

import { asCanvas, asSvg, MAX_HEIGHT } from "../board/pictures.js";
import { MAX_OVERLAID } from "../board/scene.js";
import { tiling } from "../board/viewport.js";
import { checkKeys, invalid } from "../engine/checks.js";
import { MODES } from "../modes/index.js";
import { counted, thousands } from "../state/words.js";

const WIDTHS = { least: 64, usual: 1200, most: 8000 };
/** Of a large board's SVG. */
const BYTES_A_SQUARE = { board: 46, lines: 7 };
const LARGE_BYTES = 2e6;
/** The limit of `format`. */
const MAX_WRITTEN = 4e6;

/** @typedef {{ state: State, work?: Work, scene: Scene, palette: Palette }} Shown */

/** @param {Shown} shown */
function contents({ state, work, scene: { drawing, title } }) {
  const { length, openSquares } = drawing;
  const board = title ? `The first board (${title})` : `The ${state.zoom.length > 0 ? "whole " : ""}board`;
  const step = work?.player && !work.player.isAtEnd ? ` at step ${thousands(work.player.position)}` : "";
  if (length === 0) return `${board}${step}, with no path on it.`;
  if (length === openSquares) return `${board}${step}, with all ${counted(length, "square")} numbered.`;
  return `${board}${step}, with ${counted(length, "visit")} to its ${counted(openSquares, "square")}: not a tour.`;
}

/** What an export would hold, and its size where that is large. @param {Shown} shown */
export function describeExport(shown) {
  const { width, height } = tiling(shown.scene.drawing.sides);
  const isTall = height > 8 * width;
  return `${describeFiles(shown)}${isTall ? ` A PNG is narrowed to be at most ${thousands(MAX_HEIGHT)} pixels high.` : ""}`;
}

/** @param {Shown} shown */
function describeFiles(shown) {
  const { area, length } = shown.scene.drawing;
  if (area > MAX_WRITTEN)
    return `${contents(shown)} Past ${counted(MAX_WRITTEN, "square")}, it can be saved only as a PNG.`;
  if (length * BYTES_A_SQUARE.board < LARGE_BYTES) return contents(shown);
  const [board, lines] = [BYTES_A_SQUARE.board, BYTES_A_SQUARE.lines].map((bytes) => Math.ceil((length * bytes) / 1e6));
  return `${contents(shown)} Its SVG takes about ${board} MB, and ${lines} MB with the lines alone.`;
}

/** @type {(shown: Shown, format: string, options: { width?: number, look?: string }) => Promise<Blob>} */
export async function exportBoard(shown, format, options) {
  checkKeys(options, ["width", "look"]);
  const { state, work, scene, palette } = shown;
  const { width = WIDTHS.usual, look = state.look } = options;
  if (!(Number.isInteger(width) && width >= WIDTHS.least && width <= WIDTHS.most)) {
    throw invalid("width", width, `a whole number from ${WIDTHS.least} to ${thousands(WIDTHS.most)}`);
  }
  if (!work) throw new Error("There is no board to save until the error is mended.");
  const looks = { ...state, look };
  if (format === "png") {
    const blob = await new Promise((resolve) => asCanvas(scene, looks, palette, width).toBlob(resolve));
    return blob ?? Promise.reject(new Error("The picture is too large for this browser."));
  }
  const type = String(format).endsWith("svg") ? "image/svg+xml" : "text/plain";
  // A larger board has nothing on it but its path, and the engine writes that more briefly.
  if (format === "svg" && scene.drawing.area <= MAX_OVERLAID) {
    return new Blob([asSvg(scene, looks, palette, contents(shown))], { type });
  }
  const refusal = MODES[state.mode].cannotExport?.(work);
  if (refusal) throw new Error(refusal);
  if (scene.drawing.area > MAX_WRITTEN) throw new Error(describeExport(shown));
  const numbering = "numbering" in state.attributes ? state.numbering : (scene.numbering ?? state.numbering);
  return new Blob([scene.drawing.format(format, numbering, look)], { type });
}
