/** @import { PackedSquares } from "./squares.js" */
/** @import { Problem, Tour } from "./types.js" */

import * as wasm from "../../build/knights_tour.js";
import { WasmTour } from "./tour.js";

/**
 * Not a generator, which would be done for good once it had thrown; this one may be asked again after it gives up.
 * @param {Problem} problem
 * @returns {IterableIterator<Tour> & Disposable}
 */
export function iterateTours(problem) {
  /** @type {wasm.Tours | undefined} */
  let listing = new wasm.Tours(problem);
  /** @param {unknown} [value] */
  const end = (value) => {
    listing?.free();
    listing = undefined;
    return { value, done: true };
  };
  // The prototype of all iterators, which has the helpers such as `take`.
  return Object.assign(Object.create(Object.getPrototypeOf(Object.getPrototypeOf([].values()))), {
    next() {
      const tour = listing?.next();
      return tour ? { value: new WasmTour(tour), done: false } : end();
    },
    return: end,
    throw(/** @type {unknown} */ error) {
      throw end(error).value;
    },
    [Symbol.dispose]: () => void end(),
  });
}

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
