// The public API.

/** @import { Count, CountOptions, Feasibility, Method, Outcome, Problem, Report, Search, Tour, Trace, Walk } from "./types.js" */

import * as wasm from "../../build/knights_tour.js";
import { checkKeys, invalid } from "./checks.js";
import { runCount } from "./count.js";
import { load, requireLoaded } from "./load.js";
import { unpackOutcome, WasmTour } from "./tour.js";
import { WasmTrace } from "./trace.js";
import { verifyInput } from "./verify.js";
import { WalkSearch } from "./walk.js";

export * from "./types.js";

/**
 * Loads the solver. Safe to call again.
 * @returns {Promise<void>}
 */
export async function init() {
  await load();
}

/** @returns {Method[]} */
export function methods() {
  requireLoaded();
  return wasm.methods();
}

/**
 * What theorems and quick refutations can say, with no search.
 * @param {Problem} problem
 * @returns {Feasibility}
 */
export function feasibility(problem) {
  requireLoaded();
  return wasm.feasibility(problem, {});
}

/**
 * Asks `feasibility` first, then searches for ten seconds unless told otherwise.
 * @param {Search} search
 * @returns {Outcome}
 */
export function solve(search) {
  requireLoaded();
  return unpackOutcome(wasm.solve(search));
}

/**
 * Runs the method as written, a step at a time, even where it must fail.
 * @param {Search} search
 * @returns {Trace}
 */
export function trace(search) {
  requireLoaded();
  return new WasmTrace(new wasm.Trace(search, {}));
}

/**
 * One report for each board in the input.
 * @param {string | (number | null)[][] | (number | null)[][][]} input
 * @param {Partial<Problem>} [assignment]
 * @returns {Report[]}
 */
export function verify(input, assignment = {}) {
  requireLoaded();
  return verifyInput(input, assignment);
}

/**
 * Counts tours exactly, or refuses.
 * @param {Problem} problem
 * @param {CountOptions} [options]
 * @returns {Promise<Count>}
 */
export async function count(problem, options = {}) {
  requireLoaded();
  checkKeys(options, ["method", "workers", "signal", "onProgress"]);
  const { workers, signal, onProgress } = options;
  if (workers !== undefined && !(Number.isInteger(workers) && workers >= 0 && workers <= 64)) {
    throw invalid("workers", workers, "a whole number from 0 to 64");
  }
  if (signal && typeof signal.throwIfAborted !== "function") throw invalid("signal", signal, "an AbortSignal");
  if (onProgress && typeof onProgress !== "function") throw invalid("onProgress", onProgress, "a function");
  return runCount(problem, options);
}

/**
 * Every tour in turn, each found only when it is asked for.
 * @param {Problem} problem
 * @returns {IterableIterator<Tour>}
 */
export function tours(problem) {
  requireLoaded();
  const listing = new wasm.Tours(problem);
  return (function* () {
    for (let tour = listing.next(); tour; tour = listing.next()) yield new WasmTour(tour);
    listing.free();
  })();
}

/**
 * The fewest moves that visit every open square, revisits allowed. Null if the board is disconnected.
 * @param {Problem & { timeoutMs?: number }} problem
 * @returns {Walk | null}
 */
export function shortestWalk(problem) {
  requireLoaded();
  const search = new WalkSearch(problem);
  search.work(Infinity);
  return search.best;
}
