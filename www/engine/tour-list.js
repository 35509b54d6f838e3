/** @import { PackedSquares } from "./squares.js" */
/** @import { Problem } from "./types.js" */

import * as wasm from "../../build/knights_tour.js";

/** Working time on one tour before the listing gives up. */
const PATIENCE_MS = 20_000;

/** A board's tours by number. Each is found when it is asked for, by listing those before it. */
export class TourList {
  /** @type {"searching" | "found" | "past-the-end" | "gave-up"} */
  status = "searching";
  /** @type {PackedSquares | undefined} */
  path;
  /** From 1. */
  #wanted = 0;
  #spent = 0;
  #tours;

  /** @param {Problem} problem */
  constructor(problem) {
    this.#tours = new wasm.Tours(problem);
  }

  /** How many tours the listing has gone through. */
  get passed() {
    return this.#tours.passed;
  }

  /** @param {number} nth From 1. */
  turnTo(nth) {
    if (nth === this.#wanted) return;
    this.#wanted = nth;
    this.#spent = 0;
    this.status = "searching";
    this.path = undefined;
  }

  /** True if there is more to do. @param {number} ms */
  work(ms) {
    if (this.status !== "searching") return false;
    const sought = this.#tours.seek(this.#wanted - 1, ms);
    this.#spent += ms;
    if (sought.status === "found") {
      this.path = sought.tour.path();
      sought.tour.free();
    }
    if (sought.status !== "out-of-time") this.status = sought.status;
    else if (this.#spent > PATIENCE_MS) this.status = "gave-up";
    return this.status === "searching";
  }

  free() {
    this.#tours.free();
  }
}
