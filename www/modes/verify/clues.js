// A board with numbers left out, taken as a puzzle.

/** @import { Solution } from "../../engine/puzzles.js" */
/** @import { Clue } from "../../engine/types.js" */
/** @import { PackedReport } from "../../engine/verify.js" */
/** @import { Context } from "../../ui/context.js" */
/** @import { VerifyWork } from "./work.js" */

import { html } from "lit/html.js";
import { areaOf } from "../../engine/problems.js";
import { unpack } from "../../engine/squares.js";
import { button } from "../../ui/controls.js";

/** @param {PackedReport} report */
const openSquares = (report) => areaOf(report) - unpack(report.holes).length;

/** Its only fault is that numbers are missing. @param {PackedReport} report */
export const isPartlyNumbered = (report) =>
  report.verdict === "invalid" &&
  report.faults.length > 0 &&
  report.faults.every(({ kind }) => kind === "missing" || kind === "more") &&
  report.steps.length < openSquares(report);

/** One number missing is more likely a program's slip. @param {PackedReport} report */
export const isPuzzle = (report) => isPartlyNumbered(report) && report.faults.flatMap(({ steps }) => steps).length > 1;

/** With neither 0 nor the highest number on it, a board does not say which it starts from. @type {(report: PackedReport) => (0 | 1)[]} */
export function possibleFirsts(report) {
  if (report.steps.includes(0)) return [0];
  return report.steps.includes(openSquares(report)) || /0 meaning/.test(report.reading) ? [1] : [1, 0];
}

/** @type {(report: PackedReport, first: number) => Clue[]} */
export const cluesOf = ({ path, steps }, first) => unpack(path).map((square, at) => [steps[at] - first, square]);

/** @param {Solution} solution */
export const uniqueness = ({ count }) =>
  ({
    one: "That solution is the only one.",
    many: "It has more than one solution.",
    unknown: "Whether that solution is the only one is not known: the search gave up.",
    searching: "Looking for a second solution…",
  })[count ?? "searching"];

/** @type {(context: Context, work: VerifyWork) => unknown} */
export function puzzleVerdicts({ act }, { puzzles, puzzle: chosen, isCompleted }) {
  return puzzles.map(({ first, solution }) => {
    const { outcome } = solution;
    const subject = puzzles.length > 1 ? `Counting from ${first}, the` : "The";
    if (!outcome) return html`<p>${subject} missing numbers are being worked out…</p>`;
    if (outcome.status === "gave-up") return html`<p>${subject} solver gave up on the missing numbers.</p>`;
    if (outcome.status === "impossible") {
      const why = chosen || first !== puzzles[0].first ? "" : outcome.reason.message;
      return html`<p>${subject} missing numbers cannot be filled in. ${why}</p>`;
    }
    const isShown = isCompleted && chosen?.first === first;
    const flip = () => act({ view: isShown ? null : "completed", numbering: `${first}`, step: null, autoplay: null });
    return html`<p>${subject} missing numbers can be filled in. ${uniqueness(solution)}
      ${button(isShown ? "Show mine" : "Solve it", flip)}</p>`;
  });
}
