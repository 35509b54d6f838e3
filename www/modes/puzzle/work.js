/** @import { Clue, Tour } from "../../engine/types.js" */
/** @import { State } from "../../state/state.js" */
/** @import { Host } from "../mode.js" */

import { GivenPath } from "../../engine/drawing.js";
import { problemOf } from "../../engine/problems.js";
import { Prognosis } from "../../engine/prognosis.js";
import { hint } from "../../engine/puzzles.js";
import { isSame } from "../../engine/squares.js";
import { PuzzleMaker } from "../play/new-puzzle.js";
import { Numbers } from "./numbers.js";

/** A position in a puzzle, and the first entry, if any, that leaves it no solution. */
export class PuzzleWork {
  /** The solution that fits the most entries. @type {Tour | undefined} */
  tour;
  /** @type {Clue | undefined} */
  mistake;
  /** Whether the entries have been judged, or the solver has given up on them. */
  isJudged = false;
  /** @type {ReturnType<typeof hint> | undefined} */
  #hint;
  /** How many entries `#trial` is bound by. */
  #tried = 0;
  #trial;
  #solveWith;

  /**
   * @param {State} state
   * @param {Host} host
   */
  constructor(state, host) {
    this.problem = problemOf(state.search);
    this.numbers = new Numbers(state);
    const written = this.numbers.inOrder;
    const labels = Int32Array.from(written, ([step]) => step + state.numbering);
    const path = written.map(([, square]) => square);
    this.drawing = host.own(new GivenPath(this.problem, path, labels)).drawing;
    this.maker = new PuzzleMaker(host);
    this.#solveWith = (/** @type {number} */ count) => host.own(new Prognosis(this.#withEntries(count), state.naming));
    /** Of the clues alone. */
    this.prognosis = this.#trial = this.#solveWith(0);
  }

  /** @param {number} count */
  #withEntries(count) {
    return { ...this.problem, clues: [...(this.problem.clues ?? []), ...this.numbers.entries.slice(0, count)] };
  }

  /** @param {State} state */
  follow(state) {
    this.numbers = new Numbers(state);
  }

  /** Whether a solution is known that fits every entry. */
  get isSound() {
    return this.isJudged && this.#trial.tour !== undefined;
  }

  get outcome() {
    return (this.isSound && this.numbers.next === undefined && this.#trial.outcome) || null;
  }

  /** The simplest step that is forced. */
  get hint() {
    if (this.isSound) this.#hint ??= hint(this.#withEntries(Infinity));
    return this.#hint;
  }

  /**
   * Clues may have several solutions, so an entry that differs from one is wrong only if no other fits it.
   * @param {number} ms
   */
  work(ms) {
    if (this.isJudged || this.#trial.work(ms)) return !this.isJudged;
    const { entries } = this.numbers;
    const { tour, outcome } = this.#trial;
    this.tour = tour ?? this.tour;
    if (outcome?.status === "impossible") this.mistake = entries[this.#tried - 1];
    this.#tried = tour ? 1 + entries.findIndex(([step, square]) => !isSame(tour.squareAt(step), square)) : 0;
    this.isJudged = this.#tried === 0;
    if (!this.isJudged) this.#trial = this.#solveWith(this.#tried);
    return !this.isJudged;
  }
}
