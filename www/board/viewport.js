// Where the board lies on the canvas. World units are squares; a box's layers lie side by side, a square apart.

/** @import { Window } from "../engine/drawing.js" */
/** @import { Square } from "../engine/types.js" */

const MAX_CELL = 120;
/** A board whose squares are at least this large when it is fitted does not zoom. */
const COMFORTABLE_CELL = 22;

/**
 * How a board's layers are tiled, and the size of the whole.
 * @param {ArrayLike<number>} sides
 */
export function tiling(sides) {
  const [rows, cols, layers] = Array.from(sides);
  const across = layers <= 3 ? layers : Math.ceil(Math.sqrt(layers));
  const top = layers > 1 ? 1 : 0;
  return { across, top, width: across * (cols + 1) - 1, height: Math.ceil(layers / across) * (rows + 1) - 1 + top };
}

/** Such a board zooms on any screen, so there is room kept for its tools. @param {number[]} sides */
export const alwaysZooms = ([rows, cols, layers]) => rows * cols * layers > 400;

export class Viewport {
  rows = 0;
  cols = 0;
  layers = 0;
  /** Pixels a square. */
  cell = 1;
  /** The part of the canvas inside the labels. */
  frame = { left: 0, top: 0, right: 0, bottom: 0 };
  /** Where the world's origin is. */
  x = 0;
  y = 0;
  #fitted = 1;
  #tiles = tiling([1, 1, 1]);
  #key = "";

  /**
   * Fits the board, unless nothing has changed. True if something has.
   * @param {number[]} sides
   * @param {Viewport["frame"]} frame
   */
  lay(sides, frame) {
    const key = JSON.stringify([...sides, frame]);
    if (key === this.#key) return false;
    [this.rows, this.cols, this.layers] = sides;
    this.#key = key;
    this.frame = frame;
    this.#tiles = tiling(sides);
    const { width, height } = this.#tiles;
    this.#fitted = Math.min((frame.right - frame.left) / width, (frame.bottom - frame.top) / height, MAX_CELL);
    this.fit();
    return true;
  }

  get canZoom() {
    const { rows, cols, layers } = this;
    return alwaysZooms([rows, cols, layers]) || (this.#fitted < COMFORTABLE_CELL && rows * cols * layers > 144);
  }

  get isZoomed() {
    return this.cell > this.#fitted;
  }

  fit() {
    this.cell = this.#fitted;
    this.pan(0, 0);
  }

  /** @type {(dx: number, dy: number) => void} */
  pan(dx, dy) {
    const { left, top, right, bottom } = this.frame;
    /** @type {(at: number, from: number, to: number, size: number) => number} */
    const within = (at, from, to, size) =>
      size <= to - from ? (from + to - size) / 2 : Math.min(from, Math.max(to - size, at));
    this.x = within(this.x + dx, left, right, this.#tiles.width * this.cell);
    this.y = within(this.y + dy, top, bottom, this.#tiles.height * this.cell);
  }

  /** As the `zoom` attribute has it: the point at the middle of the view, and the factor. Empty for the whole board. */
  get place() {
    const [x, y] = this.#middle;
    const point = [(y - this.y) / this.cell - 0.5, (x - this.x) / this.cell - 0.5];
    return this.isZoomed ? [...point, this.cell / this.#fitted].map((value) => Number(value.toFixed(2))) : [];
  }

  set place([row = 0, col = 0, factor = 1]) {
    this.zoom(this.canZoom ? (factor * this.#fitted) / this.cell : 0);
    const [x, y] = this.#middle;
    this.pan(x - (col + 0.5) * this.cell - this.x, y - (row + 0.5) * this.cell - this.y);
  }

  get #middle() {
    return [(this.frame.left + this.frame.right) / 2, (this.frame.top + this.frame.bottom) / 2];
  }

  /** @param {number} factor */
  zoom(factor, [x, y] = this.#middle) {
    const cell = Math.max(this.#fitted, Math.min(MAX_CELL, this.cell * factor));
    const growth = cell / this.cell - 1;
    this.cell = cell;
    this.pan((this.x - x) * growth, (this.y - y) * growth);
  }

  /**
   * Brings a square into view, at no less than so many pixels a square.
   * @param {Square} square
   */
  reveal(square, cell = 0) {
    if (this.canZoom && cell > this.cell) this.zoom(cell / this.cell);
    const [x, y] = this.centre(square);
    const { left, top, right, bottom } = this.frame;
    if (cell > 0 || x < left || x > right || y < top || y > bottom) this.pan(this.#middle[0] - x, this.#middle[1] - y);
  }

  /** @param {ArrayLike<number | undefined>} square */
  centre({ 0: row = 0, 1: col = 0, 2: layer = 0 }) {
    const { across, top } = this.#tiles;
    const [x, y] = [(layer % across) * (this.cols + 1) + col, Math.floor(layer / across) * (this.rows + 1) + top + row];
    return [this.x + (x + 0.5) * this.cell, this.y + (y + 0.5) * this.cell];
  }

  /** @type {(x: number, y: number) => Square | undefined} */
  squareAt(x, y) {
    const { across, top } = this.#tiles;
    const [u, v] = [Math.floor((x - this.x) / this.cell), Math.floor((y - this.y) / this.cell) - top];
    const [row, col, tile] = [v % (this.rows + 1), u % (this.cols + 1), Math.floor(u / (this.cols + 1))];
    const layer = Math.floor(v / (this.rows + 1)) * across + tile;
    if (u < 0 || v < 0 || row >= this.rows || col >= this.cols || tile >= across || layer >= this.layers) return;
    return this.layers > 1 ? [row, col, layer] : [row, col];
  }

  /** What is in view of each layer, and some squares around it. */
  windows(margin = 0) {
    const { left, top, right, bottom } = this.frame;
    /** @type {(from: number, to: number, origin: number, side: number) => number[]} */
    const span = (from, to, origin, side) => [
      Math.max(0, Math.floor((from - origin) / this.cell + 0.5) - margin),
      Math.min(side, Math.ceil((to - origin) / this.cell + 0.5) + margin),
    ];
    /** @type {Window[]} */
    const windows = [];
    for (let layer = 0; layer < this.layers; layer++) {
      const [x, y] = this.centre([0, 0, layer]);
      const [rows, cols] = [span(top, bottom, y, this.rows), span(left, right, x, this.cols)];
      const window = { layer, top: rows[0], bottom: rows[1], left: cols[0], right: cols[1] };
      if (window.top < window.bottom && window.left < window.right) windows.push(window);
    }
    return windows;
  }
}
