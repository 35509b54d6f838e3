// Saves the board as it is shown.

/** @import { Palette } from "../board/palette.js" */
/** @import { Scene } from "../board/scene.js" */
/** @import { Work } from "../modes/mode.js" */
/** @import { State } from "../state/state.js" */

import { photograph } from "../board/photograph.js";
import { MODES } from "../modes/index.js";
import { counted, thousands } from "../state/words.js";

const PNG_WIDTH = 1200;

/** @typedef {{ state: State, work?: Work, scene: Scene, palette: Palette }} Shown */

/** What an export would hold. @param {Shown} shown */
export function describeExport({ work, scene: { drawing, title } }) {
  const { length, openSquares } = drawing;
  const board = title ? `The first board (${title})` : "The board";
  const player = work?.player;
  const step = player && !player.isAtEnd ? ` at step ${thousands(player.position)}` : "";
  if (length === 0) return `${board}${step}, with no path on it.`;
  if (length === openSquares) return `${board}${step}, with all ${counted(length, "square")} visited.`;
  return `${board}${step}, with ${counted(length, "visit")} to its ${counted(openSquares, "square")}: not a tour.`;
}

/** @type {(shown: Shown, format: string) => Promise<Blob>} */
export async function exportBoard({ state, work, scene, palette }, format) {
  if (format === "png") {
    const blob = await new Promise((resolve) => photograph(scene, state, palette, PNG_WIDTH).toBlob(resolve));
    return blob ?? Promise.reject(new Error("The picture is too large for this browser."));
  }
  const refusal = work
    ? MODES[state.mode].cannotExport?.(work)
    : "There is no board to save until the error is mended.";
  if (refusal) throw new Error(refusal);
  const numbering = "numbering" in state.attributes ? state.numbering : (scene.numbering ?? state.numbering);
  return new Blob([scene.drawing.format(format, numbering)], {
    type: format === "svg" ? "image/svg+xml" : "text/plain",
  });
}
