/** @import { Cell } from "../../engine/drawing.js" */
/** @import { Clue } from "../../engine/types.js" */
/** @import { Edit } from "../../state/edits.js" */
/** @import { State } from "../../state/state.js" */

import { legalMoves } from "../../engine/problems.js";
import { pieceName } from "../../engine/text.js";
import { applied } from "../../state/attributes.js";
import { ask } from "../../state/edits.js";
import { boardOf, writeClues } from "../../state/state.js";
import { nameOf } from "../../state/words.js";
import { Numbers } from "./numbers.js";

/** @type {(state: State, entries: Clue[], next?: number) => Edit} */
export const setEntries = (state, entries, next) =>
  ask(state, { entries: writeClues(entries), next: next?.toString() ?? null });

/** The number can then be written again. @type {(state: State, step: number) => Edit} */
export function rubOut(state, step) {
  const others = state.entries.filter(([other]) => other !== step);
  return { ...setEntries(state, others, step), notice: `${step + state.numbering} is rubbed out. Undo puts it back.` };
}

/** @type {(step: number) => Edit} */
export const choose = (step) => ({ changes: { next: `${step}`, view: null }, isPlace: true });

/** The attributes before the last entry, for an undo that has no record of them. @param {State} state */
export function takeBack(state) {
  const last = state.entries.at(-1);
  return last && applied(state.attributes, rubOut(state, last[0]).changes);
}

/** @type {(state: State, cell: Cell) => Edit} */
export function pick(state, { square }) {
  const numbers = new Numbers(state);
  const { next, entries } = numbers;
  const step = numbers.stepOn(square);
  if (step !== undefined) return workFrom(state, numbers, step);
  if (next === undefined) return {};
  const far = numbers.writtenBeside(next).find(([, from]) => legalMoves(boardOf(state.search), [from, square]) < 2);
  if (!far) return setEntries(state, [...entries, [next, square]]);
  const move = `${pieceName(state.search)} move from ${far[0] + state.numbering}`;
  return { notice: `${next + state.numbering} cannot be on ${nameOf(square, state)}, which is no ${move}.` };
}

/**
 * A click on a number works on from it. If that is being done already, or cannot be, it turns round at a clue, and rubs
 * out an entry.
 * @type {(state: State, numbers: Numbers, step: number) => Edit}
 */
function workFrom(state, numbers, step) {
  const beside = numbers.missingBeside(step);
  const other = beside.find((missing) => missing !== numbers.next);
  const isEntry = numbers.entries.some(([entry]) => entry === step);
  if (isEntry && (other === undefined || beside.some((missing) => missing === numbers.next)))
    return rubOut(state, step);
  if (beside.length > 0) return choose(other ?? beside[0]);
  return { notice: `${step + state.numbering} is a clue, and no number beside it is missing.` };
}
