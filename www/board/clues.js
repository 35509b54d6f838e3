// The numbers that a problem gives.

/** @import { Brush } from "./brush.js" */
/** @import { Scene } from "./scene.js" */

import { box } from "./shapes.js";

/** Each is a solid tile, so that it cannot be taken for a number that was worked out. @type {(brush: Brush, scene: Scene, numbering: number) => void} */
export function drawClues(brush, { clues = [], drawing }, numbering) {
  const { palette, viewport, cell } = brush;
  const size = Math.min(cell * (drawing.openSquares + numbering > 100 ? 0.34 : 0.42), 24);
  for (const [step, square] of clues) {
    const at = viewport.centre(square);
    brush.fill(box(at, Math.min(cell * 0.72, 46)), palette.text);
    if (size >= 6) brush.write(`${step + numbering}`, at, size, palette.background);
  }
}
