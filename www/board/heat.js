// A value on every square: a map of costs or counts, or an overlay.

/** @import { Cell } from "../engine/drawing.js" */
/** @import { Brush } from "./brush.js" */
/** @import { Heat, Scene } from "./scene.js" */

import { abbreviated } from "../state/words.js";
import { logScale } from "./scene.js";
import { box, cross } from "./shapes.js";

const SMALLEST_LABEL = 10;
/** A smaller square has no room for both a move number and a label. */
const ROOMY_CELL = 46;

/** @type {(scene: Scene, overlays: string[]) => Heat[]} */
export function overlayHeat({ drawing }, overlays) {
  const [degrees, colours, visits] = /** @type {const} */ (["degrees", "colours", "visits"]).map((name) =>
    overlays.includes(name) ? drawing.overlay(name) : [],
  );
  const level = logScale(visits);
  return Array.from({ length: Math.max(degrees.length, colours.length, visits.length) }, (_, cell) => ({
    label: cell in degrees ? String(degrees[cell]) : visits[cell] ? abbreviated(visits[cell]) : "",
    level: cell in visits ? level(visits[cell]) : colours[cell],
  }));
}

/** @type {(brush: Brush, cells: Cell[], heat: Heat[]) => void} */
export function drawHeat(brush, cells, heat) {
  const { palette, viewport, cell } = brush;
  for (const { square, index } of cells.filter(({ index, isHole }) => heat[index] && !isHole)) {
    const { level, kind } = heat[index] ?? {};
    const at = viewport.centre(square);
    if (level) brush.fill(box(at, cell), palette.accent, 0.55 * level);
    if (kind === "over" || kind === "stuck") {
      brush.fill(box(at, cell), kind === "over" ? palette.fault : palette.mark, 0.25);
    }
    if (kind === "impossible") brush.stroke(cross(at, cell * 0.1), palette.muted, Math.max(1, cell / 36));
    if (kind === "stuck") brush.stroke(box(at, cell * 0.86), palette.mark, Math.max(1, cell / 24), [3, 4]);
    if (kind === "over") brush.stroke(box(at, cell * 0.86), palette.fault, Math.max(1, cell / 40));
  }
}

/** @type {(brush: Brush, heat: Heat[]) => boolean} */
export const labelsReplaceNumbers = ({ cell }, heat) =>
  cell < ROOMY_CELL && cell > 2 * SMALLEST_LABEL && heat.some((it) => it?.label);

/**
 * On an empty board, plainly. Over a route, on tags that the lines pass under.
 * @type {(brush: Brush, scene: Scene, cells: Cell[], heat: Heat[]) => void}
 */
export function drawHeatLabels(brush, { drawing }, cells, heat) {
  const { palette, viewport, cell } = brush;
  const isTag = drawing.length > 0;
  for (const { square, index } of cells.filter(({ index, isHole }) => heat[index]?.label && !isHole)) {
    const { label = "", level, kind } = heat[index] ?? {};
    const wanted = isTag ? Math.max(11, cell * 0.17) : Math.max(SMALLEST_LABEL, cell * 0.34);
    const size = Math.min(wanted, (cell * 1.45) / label.length, 17);
    if (size < (isTag ? SMALLEST_LABEL : 7) || cell < 14) continue;
    const [x, middle] = viewport.centre(square);
    const y = isTag && cell >= ROOMY_CELL ? middle + cell / 2 - size * 0.7 : middle;
    if (isTag) {
      brush.fill(box([x, y], size * (0.62 * label.length + 0.5), size * 1.24), palette.background, 0.92);
    }
    const halo = !isTag && level === undefined && !kind ? palette["light-square"] : undefined;
    brush.write(label, [x, y], size, palette.text, halo);
  }
}
