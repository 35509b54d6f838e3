// Depth against steps: a band from the least to the greatest depth, which is thick where a search thrashes.

/** @import { Player } from "../engine/player.js" */
/** @import { Palette } from "./palette.js" */

import { cleared } from "./brush.js";

/** @type {(canvas: HTMLCanvasElement, player: Player, squares: number, palette: Palette) => void} */
export function drawTimeline(canvas, player, squares, palette) {
  const { context, width, height } = cleared(canvas);
  const heightOf = (/** @type {number} */ depth) => height - 1 - ((height - 4) * depth) / squares;
  const scale = width / Math.max(1, player.horizon);
  for (const [index, run] of player.runs.entries()) {
    if (!("timeline" in run)) continue;
    const { steps, lowest, highest } = run.timeline;
    const band = new Path2D();
    const area = new Path2D();
    let x = 0;
    for (const [at, count] of steps.entries()) {
      const high = heightOf(highest[at]);
      band.rect(x, high - 0.75, count * scale, heightOf(lowest[at]) - high + 1.5);
      area.rect(x, high, count * scale, height);
      x += count * scale;
    }
    context.fillStyle = player.runs.length > 1 ? palette.ramp[[0, 47, 24, 36][index]] : palette.accent;
    context.globalAlpha = player.runs.length > 1 ? 0 : 0.14;
    context.fill(area);
    context.globalAlpha = 0.75;
    context.fill(band);
  }
}
