/** @import { Naming } from "./text.js" */
/** @import { Outcome, Problem } from "./types.js" */

import * as wasm from "../../build/knights_tour.js";
import { unpackOutcome } from "./tour.js";

/** Whether the moves made so far can still become a tour, worked out in slices by the complete solver. */
export class Prognosis {
  /** @type {Outcome | undefined} */
  outcome;
  /** The index of the move that left no tour. @type {number | null} */
  fatalMove = null;
  /** @type {wasm.PrognosisSearch | undefined} */
  #search;

  /**
   * @param {Problem} problem
   * @param {Naming} naming
   */
  constructor(problem, naming) {
    this.#search = new wasm.PrognosisSearch(problem, naming);
  }

  get tour() {
    return this.outcome?.status === "found" ? this.outcome.tour : undefined;
  }

  /** True if there is more to do. @param {number} ms */
  work(ms) {
    const result = this.#search?.work(ms);
    if (result) {
      this.outcome = unpackOutcome(result.outcome);
      this.fatalMove = result.fatalMove;
      this.free();
    }
    return this.#search !== undefined;
  }

  free() {
    this.#search?.free();
    this.#search = undefined;
  }
}
