// The whole board as a file, at the screen's proportions but at a size of its own.

/** @import { Palette } from "./palette.js" */
/** @import { Looks, Scene } from "./scene.js" */

import { Brush } from "./brush.js";
import { frameOf } from "./canvas.js";
import { paint } from "./paint.js";
import { rounded } from "./shapes.js";
import { escaped, SvgBrush } from "./svg-brush.js";
import { tiling, Viewport } from "./viewport.js";

/** The board is laid out with squares of at most this size, and then scaled. */
const USUAL_CELL = 64;
/** Of a canvas, in every browser. */
export const MAX_HEIGHT = 16_000;

/** @type {(scene: Scene, looks: Looks, widest: number) => { viewport: Viewport, width: number, height: number }} */
function layOut(scene, looks, widest) {
  const tiles = tiling(scene.drawing.sides);
  const { left, top, right, bottom } = frameOf(scene, looks, 0, 0);
  const cell = Math.min(USUAL_CELL, (widest - left + right) / tiles.width, (8 * widest) / tiles.height);
  const width = Math.max(2, tiles.width * cell) + left - right;
  const height = Math.max(2, tiles.height * cell) + top - bottom;
  const viewport = new Viewport();
  viewport.lay(scene.drawing.sides, frameOf(scene, looks, width, height));
  return { viewport, width, height };
}

/** @type {(brush: Brush, scene: Scene, looks: Looks, width: number, height: number) => void} */
function paintWhole(brush, scene, looks, width, height) {
  const knight = scene.drawing.squareAt(scene.drawing.length - 1);
  brush.fillArea([0, 0, width + 1, height + 1], brush.palette.background);
  paint(brush, scene, looks, { knightAt: knight && brush.viewport.centre(knight) });
}

/** So many pixels wide, unless that would be too high for a canvas. @type {(scene: Scene, looks: Looks, palette: Palette, pixels: number) => HTMLCanvasElement} */
export function asCanvas(scene, looks, palette, pixels) {
  const { viewport, width, height } = layOut(scene, looks, Math.max(pixels, 360));
  const scale = Math.min(pixels / width, MAX_HEIGHT / height);
  const canvas = document.createElement("canvas");
  canvas.width = Math.max(1, Math.round(width * scale));
  canvas.height = Math.max(1, Math.round(height * scale));
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  context.scale(scale, scale);
  paintWhole(new Brush(context, viewport, palette), scene, looks, width, height);
  return canvas;
}

/** A line for each element, between the root's two. @type {(scene: Scene, looks: Looks, palette: Palette, title: string) => string} */
export function asSvg(scene, looks, palette, title) {
  const { viewport, width, height } = layOut(scene, looks, Infinity);
  const unused = /** @type {CanvasRenderingContext2D} */ (document.createElement("canvas").getContext("2d"));
  const brush = new SvgBrush(unused, viewport, palette);
  paintWhole(brush, scene, looks, width, height);
  const pen = 'fill="none" stroke-linecap="round" stroke-linejoin="round" paint-order="stroke"';
  const font = `font-family="${escaped(palette.font)}" font-weight="600" text-anchor="middle"`;
  const root = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${rounded(width, height)}" role="img" ${pen} ${font}>`;
  return `${root}<title>${escaped(title)}</title>\n${brush.elements.join("\n")}\n</svg>\n`;
}
