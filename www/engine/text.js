// Reads what people type into the page's fields, and names squares for them.

/** @import { Problem, Square } from "./types.js" */

import * as wasm from "../../build/knights_tour.js";

export {
  defaultMoveOrder,
  fileName,
  limitText,
  readBoard,
  readMoveTable,
  readSquares,
} from "../../build/knights_tour.js";

/** @typedef {{ algebraic?: boolean, first?: number, columnFirst?: boolean }} Naming How messages write a square. */

/** @type {(square: Square, rows: number, naming: Naming) => string} */
export const squareName = (square, rows, naming) => wasm.squareName(square, rows, naming);

/** @param {Pick<Problem, "piece">} problem */
export const pieceName = ({ piece = "knight" }) => wasm.pieceName(piece);
