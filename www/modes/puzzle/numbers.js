// What is written on a puzzle's board, and which number comes next.

/** @import { Clue, Square } from "../../engine/types.js" */
/** @import { State } from "../../state/state.js" */

import { areaOf } from "../../engine/problems.js";
import { isSame } from "../../engine/squares.js";
import { movesOf } from "../../state/state.js";

export class Numbers {
  /** The clues, with a start, first moves or an end that the problem gives. @type {Clue[]} */
  givens = [];
  /** The player's, in the order of writing. @type {Clue[]} */
  entries = [];
  /** @type {Map<number, Square>} */
  squares = new Map();

  /** @param {State} state */
  constructor({ search, entries, next }) {
    const { clues = [], holes = [], end } = search;
    this.length = areaOf(search) - new Set(holes.map(String)).size;
    const moves = movesOf(search).map((square, step) => /** @type {Clue} */ ([step, square]));
    for (const clue of [...clues, ...moves]) this.#write(this.givens, clue);
    if (end) this.#write(this.givens, [this.length - 1, end]);
    for (const clue of entries) this.#write(this.entries, clue);
    this.missing = Array.from({ length: this.length }, (_, step) => step).filter((step) => !this.squares.has(step));
    /** The step that a click on an empty square writes. None on a full board. */
    this.next = next !== null && this.isMissing(next) ? next : this.#followOn();
  }

  /** A number that clashes with an earlier one is left out. @type {(list: Clue[], clue: Clue) => void} */
  #write(list, [step, square]) {
    if (this.squares.has(step) || this.stepOn(square) !== undefined) return;
    this.squares.set(step, square);
    list.push([step, square]);
  }

  /** Beside the last entry, or else the first that follows any number, or comes before one. */
  #followOn() {
    const [last = -2] = this.entries.at(-1) ?? [];
    const after = (/** @type {number} */ offset) => this.missing.find((step) => this.squares.has(step - offset));
    return this.missingBeside(last)[0] ?? after(1) ?? after(-1);
  }

  /** @param {number} step */
  isMissing(step) {
    return this.missing.includes(step);
  }

  /** @param {Square} square */
  stepOn(square) {
    for (const [step, other] of this.squares) if (isSame(square, other)) return step;
  }

  /** The one after it first. @param {number} step */
  missingBeside(step) {
    return [step + 1, step - 1].filter((other) => this.isMissing(other));
  }

  /** @param {number} step */
  writtenBeside(step) {
    return this.inOrder.filter(([other]) => Math.abs(other - step) === 1);
  }

  /** @returns {Clue[]} */
  get inOrder() {
    return [...this.squares].sort(([a], [b]) => a - b);
  }
}
