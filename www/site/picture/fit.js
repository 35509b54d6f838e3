// Mends a shape until the solver finds a tour of it.

/** @import { Outcome, Search, Square, Tour } from "../../engine/types.js" */
/** @import { Shape } from "./grid.js" */

import { ADDED, KEPT, mend, REMOVED } from "./mend.js";

/**
 * @typedef {object} Fit
 * @property {Shape} shape What has become of each cell.
 * @property {{ rows: number, cols: number, holes: Square[], closed: boolean }} problem
 * @property {number} added
 * @property {number} removed
 */

/** A shape that takes no more changes than this may have an open tour as it is. */
const NEARLY = 8;
const EASES = [0, 1, 2, 3];

/** @type {(shape: Shape, closed: boolean) => Fit} */
function describe(shape, closed) {
  const { rows, cols, cells } = shape;
  /** @type {Square[]} */
  const holes = [];
  let [added, removed] = [0, 0];
  for (const [at, cell] of cells.entries()) {
    if (cell === ADDED) added++;
    else if (cell !== KEPT) holes.push([Math.floor(at / cols), at % cols]);
    if (cell === REMOVED) removed++;
  }
  return { shape, problem: { rows, cols, holes, closed }, added, removed };
}

/** The least changed first, each with the solver's time for it. @param {Shape} shape */
function* candidates(shape) {
  const timeoutMs = 2000 + shape.cells.length / 20;
  for (const ease of EASES) {
    const fit = describe(mend(shape, ease), true);
    const changes = fit.added + fit.removed;
    if (ease === 0 && changes > 0 && changes <= NEARLY) yield { fit: describe(shape, false), timeoutMs: timeoutMs / 8 };
    if (fit.problem.holes.length < fit.shape.cells.length) yield { fit, timeoutMs };
  }
}

/**
 * @param {Shape} shape With at least one square.
 * @param {(search: Search) => Outcome} solve
 * @returns {(Fit & { tour: Tour }) | undefined} Nothing, if the solver found no tour.
 */
export function fitTour(shape, solve) {
  for (const { fit, timeoutMs } of candidates(shape)) {
    const outcome = solve({ ...fit.problem, timeoutMs: Math.ceil(timeoutMs) });
    if (outcome.status === "found") return { ...fit, tour: outcome.tour };
  }
}
