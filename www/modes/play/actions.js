/** @import { Cell } from "../../engine/drawing.js" */
/** @import { Square } from "../../engine/types.js" */
/** @import { Edit } from "../../state/edits.js" */
/** @import { State } from "../../state/state.js" */

import { legalMoves, problemOf } from "../../engine/problems.js";
import { pieceName } from "../../engine/text.js";
import { applied } from "../../state/attributes.js";
import { ask, withMoves } from "../../state/edits.js";
import { movesOf } from "../../state/state.js";
import { nameOf } from "../../state/words.js";

/** @type {(state: State, moves: Square[]) => Edit} */
export const setMoves = (state, moves) => ask(state, withMoves(moves));

/** The attributes before the last move, for an undo that has no record of them. @param {State} state */
export function takeBack(state) {
  const moves = movesOf(state.search);
  return moves.length > 0 ? applied(state.attributes, setMoves(state, moves.slice(0, -1)).changes) : undefined;
}

/** @type {(state: State, cell: Cell) => Edit} */
export function move(state, { square, number }) {
  const made = movesOf(state.search);
  const moves = [...made, square];
  if (legalMoves(problemOf(state.search), moves) === moves.length) return setMoves(state, moves);
  const why =
    number === null
      ? `no ${pieceName(state.search)} move from ${nameOf(made[made.length - 1], state)}`
      : "already visited";
  return { notice: `${nameOf(square, state)} is ${why}.` };
}
