// Quick questions about a problem, for the page.

/** @import { Naming } from "./text.js" */
/** @import { Feasibility, Method, Problem, Reason, Search } from "./types.js" */

import * as wasm from "../../build/knights_tour.js";

export { betterStart, checkProblem, checkSearch, firstSquare, legalMoves, limits } from "../../build/knights_tour.js";

/** @type {Method[] | undefined} */
let methods;

export function allMethods() {
  methods ??= wasm.methods();
  return methods;
}

/** @param {string} [id] */
export const labelOf = (id = "auto") => allMethods().find((method) => method.id === id)?.label ?? id;

/**
 * The board and what is asked of the tour, without the method.
 * @type {(search: Search) => Problem}
 */
export function problemOf({ method, ties, moveOrder, seed, mistake, ...problem }) {
  return problem;
}

/** @param {Pick<Problem, "rows" | "cols" | "layers">} board */
export const areaOf = ({ rows, cols = rows, layers = 1 }) => rows * cols * layers;

/**
 * Why there is no tour, where that is known without searching.
 * @type {(problem: Problem, naming: Naming) => Reason | undefined}
 */
export function refutation(problem, naming) {
  /** @type {Feasibility} */
  const { status, reason } = wasm.feasibility(problem, naming);
  return status === "impossible" ? reason : undefined;
}
