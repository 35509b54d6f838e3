/** @import { Palette } from "./palette.js" */
/** @import { Looks, Scene } from "./scene.js" */

import { Brush } from "./brush.js";
import { frameOf } from "./canvas.js";
import { paint } from "./paint.js";
import { tiling, Viewport } from "./viewport.js";

/** The board is laid out at about this size, and then scaled, so that any picture has the screen's proportions. */
const USUAL_CELL = 64;

/**
 * The whole board on its background, so many pixels wide.
 * @type {(scene: Scene, looks: Looks, palette: Palette, pixels: number) => HTMLCanvasElement}
 */
export function photograph(scene, looks, palette, pixels) {
  const { drawing } = scene;
  const tiles = tiling(drawing.sides);
  const { left, top, right, bottom } = frameOf(scene, looks, 0, 0);
  const cell = Math.min(USUAL_CELL, (Math.max(pixels, 360) - left + right) / tiles.width);
  const width = tiles.width * cell + left - right;
  const height = Math.min(8 * width, Math.max(2, tiles.height * cell) + top - bottom);

  const canvas = document.createElement("canvas");
  canvas.width = pixels;
  canvas.height = Math.ceil((height * pixels) / width);
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  context.fillStyle = palette.background;
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.scale(pixels / width, pixels / width);

  const viewport = new Viewport();
  viewport.lay(drawing.sides, frameOf(scene, looks, width, height));
  const knight = drawing.squareAt(drawing.length - 1);
  paint(new Brush(context, viewport, palette), scene, looks, { knightAt: knight && viewport.centre(knight) });
  return canvas;
}
