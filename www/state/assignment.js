/** @import { Assignment, Problem } from "../engine/types.js" */
/** @import { State } from "./state.js" */

import { problemOf } from "../engine/problems.js";

/** The board's attributes, of which only those given bind the tour. @type {(state: State) => Partial<Problem>} */
export function assignmentOf({ search, attributes }) {
  const { rows, cols, layers, ...rest } = problemOf(search);
  return attributes.size ? { rows, cols, layers, ...rest } : rest;
}

/** With the judge, whose rules are about what a program prints. @type {(state: State) => Assignment} */
export function judgedAssignmentOf(state) {
  const judge = /** @type {Assignment["judge"]} */ (state.attributes.judge?.trim().toLowerCase() || undefined);
  return { ...assignmentOf(state), judge };
}
