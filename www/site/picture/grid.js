// A shape with room to grow, and the moves that its squares hold.

/** @typedef {{ rows: number, cols: number, cells: Uint8Array }} Shape Row by row; 1 is a square and 0 a hole. */

export const [HOLE, OPEN, WALL] = [0, 1, 2];
export const NONE = -1;
/** How far a shape may grow on each side. */
const MARGIN = 2;
/** Past the margin comes a wall as thick as a move is long, so that no move needs a test of bounds. */
const BORDER = MARGIN + 2;

export class Grid {
  /** @param {Shape} shape */
  constructor({ rows, cols, cells }) {
    /** Odd, so that the last bit of a square's index is its colour. */
    const width = (cols + 2 * BORDER) | 1;
    this.width = width;
    this.cells = new Uint8Array(width * (rows + 2 * BORDER)).fill(WALL);
    for (let row = -MARGIN; row < rows + MARGIN; row++) {
      const first = (row + BORDER) * width + BORDER;
      this.cells.fill(HOLE, first - MARGIN, first + cols + MARGIN);
      if (row >= 0 && row < rows) this.cells.set(cells.subarray(row * cols, (row + 1) * cols), first);
    }
    this.given = this.cells.slice();
    const mirrored = (/** @type {number[]} */ steps) => Int32Array.from(steps.flatMap((step) => [-step, step])).sort();
    this.moves = mirrored([width - 2, width + 2, 2 * width - 1, 2 * width + 1]);
    this.touches = mirrored([1, width - 1, width, width + 1]);
    /** Two places for each square: the other ends of the moves that it holds. The first fills first. */
    this.partners = new Int32Array(2 * this.cells.length).fill(NONE);
  }

  /** @param {number} square */
  place(square) {
    return [Math.floor(square / this.width), square % this.width];
  }

  /** The open squares, in reading order. */
  squares() {
    const found = [];
    for (let square = 0; square < this.cells.length; square++) if (this.cells[square] === OPEN) found.push(square);
    return found;
  }

  /** @type {(square: number, steps: Int32Array) => number} */
  openAround(square, steps) {
    let count = 0;
    for (let at = 0; at < steps.length; at++) if (this.cells[square + steps[at]] === OPEN) count++;
    return count;
  }

  /** How many more moves a square needs. @param {number} square */
  need(square) {
    return this.partners[2 * square] === NONE ? 2 : this.partners[2 * square + 1] === NONE ? 1 : 0;
  }

  /** @param {number} square */
  partnersOf(square) {
    return [this.partners[2 * square], this.partners[2 * square + 1]].filter((partner) => partner !== NONE);
  }

  /** @type {(a: number, b: number) => boolean} */
  holds(a, b) {
    return this.partners[2 * a] === b || this.partners[2 * a + 1] === b;
  }

  /** @type {(a: number, b: number) => void} */
  link(a, b) {
    this.partners[2 * a + 2 - this.need(a)] = b;
    this.partners[2 * b + 2 - this.need(b)] = a;
  }

  /** @type {(a: number, b: number) => void} */
  unlink(a, b) {
    this.#forget(a, b);
    this.#forget(b, a);
  }

  /** @type {(square: number, partner: number) => void} */
  #forget(square, partner) {
    if (this.partners[2 * square] === partner) this.partners[2 * square] = this.partners[2 * square + 1];
    this.partners[2 * square + 1] = NONE;
  }

  /** @param {number} square */
  remove(square) {
    for (const partner of this.partnersOf(square)) this.unlink(square, partner);
    this.cells[square] = HOLE;
  }
}
