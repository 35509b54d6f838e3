// The options that describe a board. Each is the element's attribute of the same name, and is read by the same code.

/** @import { State } from "../www/state/state.js" */

import { BOARD } from "../www/state/attributes.js";
import { readState } from "../www/state/state.js";

/** @typedef {Record<string, string | boolean | undefined>} Values */
/** @typedef {Record<string, { type: "string" | "boolean" }>} Options */

/**
 * @typedef {object} Command
 * @property {Options} options Besides the board's.
 * @property {boolean} takesFiles
 * @property {(values: Values, files: string[]) => Promise<boolean>} run Prints the answer, and says whether it is yes.
 */

export class UsageError extends Error {}

/** @type {Options} */
export const BOARD_OPTIONS = Object.fromEntries(
  BOARD.map((name) => [name, { type: name === "closed" ? "boolean" : "string" }]),
);

/**
 * @param {Values} values
 * @param {string[]} [names] Of the attributes that the command takes besides the board's.
 * @returns {State}
 */
export function stateOf(values, names = []) {
  const given = [...BOARD, ...names].filter((name) => values[name] !== undefined);
  const empty = given.find((name) => values[name] === "");
  if (empty) throw new UsageError(`--${empty} needs a value.`);
  const state = readState(
    Object.fromEntries(given.map((name) => [name, values[name] === true ? "" : `${values[name]}`])),
  );
  if (state.error) throw state.error;
  return state;
}
