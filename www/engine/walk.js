/** @import { Problem, Walk } from "./types.js" */

import * as wasm from "../../build/knights_tour.js";

/** The search for a shortest walk, in slices. */
export class WalkSearch {
  /** Null if the board is disconnected. @type {Walk | null} */
  best;
  #search;

  /** @param {Problem} problem */
  constructor(problem) {
    this.#search = wasm.WalkSearch.begin(problem);
    this.best = this.#search?.best() ?? null;
  }

  get isOver() {
    return this.#search === undefined;
  }

  /** True if there is more to do. @param {number} ms */
  work(ms) {
    if (!this.#search) return false;
    const isOver = this.#search.work(ms);
    this.best = this.#search.best();
    if (isOver) this.free();
    return !isOver;
  }

  free() {
    this.#search?.free();
    this.#search = undefined;
  }
}
