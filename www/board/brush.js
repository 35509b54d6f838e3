/** @import { Palette } from "./palette.js" */
/** @import { Viewport } from "./viewport.js" */

/**
 * Sizes a canvas's pixels to its box, and clears it.
 * @param {HTMLCanvasElement} canvas
 */
export function cleared(canvas, ratio = devicePixelRatio) {
  const { clientWidth: width, clientHeight: height } = canvas;
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  canvas.width = Math.round(width * ratio);
  canvas.height = Math.round(height * ratio);
  context.scale(ratio, ratio);
  return { context, width, height };
}

/** A canvas, and the few strokes that every layer of the picture is made of. */
export class Brush {
  #font = "";

  /**
   * @param {CanvasRenderingContext2D} context
   * @param {Viewport} viewport
   * @param {Palette} palette
   */
  constructor(context, viewport, palette) {
    Object.assign(context, { lineCap: "round", lineJoin: "round", textAlign: "center", textBaseline: "middle" });
    this.context = context;
    this.viewport = viewport;
    this.palette = palette;
    this.cell = viewport.cell;
  }

  /** @type {(path: Path2D, colour: string, width: number, dash?: number[], alpha?: number) => void} */
  stroke(path, colour, width, dash = [], alpha = 1) {
    Object.assign(this.context, { strokeStyle: colour, lineWidth: width, globalAlpha: alpha });
    this.context.setLineDash(dash);
    this.context.stroke(path);
    this.context.globalAlpha = 1;
    this.context.setLineDash([]);
  }

  /** @type {(path: Path2D, colour: string, alpha?: number) => void} */
  fill(path, colour, alpha = 1) {
    Object.assign(this.context, { fillStyle: colour, globalAlpha: alpha });
    this.context.fill(path);
    this.context.globalAlpha = 1;
  }

  /** @type {(text: string, at: number[], size: number, colour: string, halo?: string) => void} */
  write(text, [x, y], size, colour, halo) {
    const { context } = this;
    const font = `600 ${size.toFixed(1)}px ${this.palette.font}`;
    if (font !== this.#font) context.font = font;
    this.#font = font;
    if (halo) Object.assign(context, { strokeStyle: halo, lineWidth: size / 2.5 }).strokeText(text, x, y + size * 0.06);
    context.fillStyle = colour;
    context.fillText(text, x, y + size * 0.06);
  }
}

/** @type {(centre: number[], radius: number, path?: Path2D) => Path2D} */
export function circle([x, y], radius, path = new Path2D()) {
  path.moveTo(x + radius, y);
  path.arc(x, y, radius, 0, 2 * Math.PI);
  return path;
}

/** @type {(centre: number[], side: number, path?: Path2D) => Path2D} */
export function box([x, y], side, path = new Path2D()) {
  path.rect(x - side / 2, y - side / 2, side, side);
  return path;
}

/** @type {(centre: number[], reach: number) => Path2D} */
export const cross = ([x, y], reach) =>
  new Path2D(
    `M${x - reach} ${y - reach}L${x + reach} ${y + reach}M${x + reach} ${y - reach}L${x - reach} ${y + reach}`,
  );

/** @type {(from: number[], to: number[], path?: Path2D) => Path2D} */
export function line([x, y], [toX, toY], path = new Path2D()) {
  path.moveTo(x, y);
  path.lineTo(toX, toY);
  return path;
}
