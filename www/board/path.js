// Moves as lines, and steps as numbers.

/** @import { Cell, Stroke } from "../engine/drawing.js" */
/** @import { Brush } from "./brush.js" */
/** @import { Scene } from "./scene.js" */

import { SHADES } from "./palette.js";
import { circle } from "./shapes.js";

/** A longer number takes two lines. */
const LINE_DIGITS = 6;
/** From the bottom up. */
const ORDER = ["graph", "loose", "closing", "route", "illegal"];

/** @param {Brush} brush */
export const lineWidth = ({ cell }) => Math.max(1, Math.min(3.5, cell / 17));

/** @type {(step: number, squares: number) => number} */
const shadeOf = (step, squares) => Math.max(0, Math.min(SHADES - 1, Math.floor((SHADES * step) / squares)));

/** Neighbouring numbers get colours far apart on the ramp. @type {(brush: Brush, number: number) => string} */
export const distinctColour = ({ palette }, number) => palette.ramp[number && SHADES - 1 - (((number - 1) * 17) % 36)];

/** @type {(brush: Brush, stroke: Stroke) => string | Path2D} */
function pathOf(brush, { points }) {
  const end = (/** @type {number} */ at) => brush.viewport.centre(points.subarray(3 * at, 3 * at + 3));
  return brush.lines(Array.from({ length: points.length / 3 }, (_, at) => end(at)));
}

/** `isInk` draws the route as books print it, in one colour. @type {(brush: Brush, strokes: Stroke[], isInk?: boolean) => void} */
export function drawStrokes(brush, strokes, isInk = false) {
  const { palette, viewport, cell } = brush;
  const width = lineWidth(brush);
  for (const stroke of strokes.toSorted((a, b) => ORDER.indexOf(a.style.kind) - ORDER.indexOf(b.style.kind))) {
    const { style } = stroke;
    const path = pathOf(brush, stroke);
    if (isInk && (style.kind === "route" || style.kind === "closing")) brush.stroke(path, palette.text, width * 0.7);
    // Moves between layers are long and many, and would hide the numbers.
    else if (style.kind === "route")
      brush.stroke(path, palette.ramp[style.shade], width, [], viewport.layers > 1 ? 0.4 : 0.9);
    else if (style.kind === "closing") brush.stroke(path, palette.muted, width * 0.7, [width, 2 * width]);
    else if (style.kind === "illegal") brush.stroke(path, palette.fault, width * 1.4, [2 * width, 2.5 * width]);
    else if (style.kind === "graph") brush.stroke(path, palette.muted, 1, [], 0.45);
    else
      brush.stroke(path, distinctColour(brush, style.colour), Math.min(cell / 3, width * (style.fixed ? 1.7 : 0.75)));
  }
}

/** @type {(brush: Brush, scene: Scene, cells: Cell[], first: number) => void} */
export function drawNumbers(brush, scene, cells, first) {
  const { palette, cell } = brush;
  const digits = String(scene.drawing.openSquares - 1 + first).length;
  const size = Math.min(
    cell * (cell < 32 ? 0.42 : 0.33),
    (cell * (digits > 3 ? 1.2 : 1.05)) / Math.min(digits, LINE_DIGITS),
    digits > 3 ? 13 : 19,
  );
  for (const { square, number } of size < 7.5 ? [] : cells) {
    if (number === null) continue;
    const at = brush.viewport.centre(square);
    const isStart = number === first;
    // In a small square a disc would hide the path.
    if (digits <= 2 || (digits === 3 && cell > 40)) {
      const disc = circle(at, size * (digits > 2 ? 1.12 : 0.92));
      const colour = palette.ramp[shadeOf(number, scene.drawing.openSquares)];
      brush.fill(disc, isStart ? palette.text : palette.background);
      brush.stroke(disc, isStart ? palette.text : colour, lineWidth(brush) * 0.55);
      brush.write(String(number), at, size, isStart ? palette.background : palette.text);
    } else {
      const lines = [String(number).slice(0, -LINE_DIGITS), String(number).slice(-LINE_DIGITS)].filter(Boolean);
      for (const [line, text] of lines.entries())
        brush.write(
          text,
          [at[0], at[1] + (line + 0.5 - lines.length / 2) * size],
          size,
          palette.text,
          palette["light-square"],
        );
    }
  }
}
