/** @import { Problem, Report } from "./types.js" */

import * as wasm from "../../build/knights_tour.js";
import { invalid } from "./checks.js";
import { unpack } from "./squares.js";
import { runJobs } from "./workers/pool.js";

export { checkAssignment } from "../../build/knights_tour.js";

/** @typedef {wasm.PackedReport} PackedReport A report whose long lists are still in arrays. */

/** Longer text is read in a worker. */
const QUICK_CHARACTERS = 60_000;

/** @type {(input: string | unknown[], assignment: Partial<Problem>) => Report[]} */
export function verifyInput(input, assignment) {
  if (typeof input === "string") return wasm.verify(input, false, assignment).map(unpackReport);
  if (!Array.isArray(input)) throw invalid("input", input, "text or a matrix of numbers");
  return wasm.verify(JSON.stringify(input, plainCell), true, assignment).map(unpackReport);
}

/**
 * JSON would write NaN and undefined as null, which means a hole.
 * @param {string} _key
 * @param {unknown} cell
 */
function plainCell(_key, cell) {
  if (ArrayBuffer.isView(cell)) return Array.from(/** @type {Int32Array} */ (cell));
  const isLost = cell === undefined || (typeof cell === "number" && !Number.isFinite(cell));
  if (isLost || typeof cell === "bigint")
    throw invalid("input", cell, "a whole number, or null for a hole, in every cell");
  return cell;
}

/**
 * @param {PackedReport} report
 * @returns {Report}
 */
function unpackReport({ steps: _, holes, path, alternatives, ...report }) {
  return { ...report, holes: unpack(holes), path: unpack(path), alternatives: alternatives.map(unpackReport) };
}

/**
 * Reads a short text at once, and a long one without blocking the page.
 * @param {string} text
 * @param {Partial<Problem>} assignment
 * @param {{ signal: AbortSignal, onReports: (reports: PackedReport[]) => void }} options
 */
export async function readReports(text, assignment, { signal, onReports }) {
  wasm.limitText(text.length);
  if (text.length <= QUICK_CHARACTERS) return onReports(text.trim() ? wasm.verify(text, false, assignment) : []);
  const queue = [{ text, assignment }];
  await runJobs({ task: "verify", queue, workers: 1, signal, onResult: (_, { reports }) => onReports(reports) });
}
