// A board with numbers left out, taken as a puzzle.

/** @import { Clue } from "../../engine/types.js" */
/** @import { PackedReport } from "../../engine/verify.js" */

import { areaOf } from "../../engine/problems.js";
import { unpack } from "../../engine/squares.js";

/** @param {PackedReport} report */
const openSquares = (report) => areaOf(report) - unpack(report.holes).length;

/** Its only fault is that numbers are missing. @param {PackedReport} report */
export const isPartlyNumbered = (report) =>
  report.verdict === "invalid" &&
  report.faults.length > 0 &&
  report.faults.every(({ kind }) => kind === "missing" || kind === "more") &&
  report.steps.length < openSquares(report);

/** One number missing, or a likely cause, speaks for a program's slip. @param {PackedReport} report */
export const isPuzzle = (report) =>
  isPartlyNumbered(report) && report.hints.length === 0 && report.faults.flatMap(({ steps }) => steps).length > 1;

/** With neither 0 nor the highest number on it, a board does not say which it starts from. @type {(report: PackedReport) => (0 | 1)[]} */
export function possibleFirsts(report) {
  if (report.steps.includes(0)) return [0];
  return report.steps.includes(openSquares(report)) ? [1] : [1, 0];
}

/** @type {(report: PackedReport, first: number) => Clue[]} */
export const cluesOf = ({ path, steps }, first) => unpack(path).map((square, at) => [steps[at] - first, square]);
