// The engine's errors name its own options. These put them in the terms of an attribute, or of a field on the page.

/** @import { FieldError } from "./display.js" */
/** @import { State } from "./state.js" */

import { isLoaded } from "../engine/load.js";
import { areaOf, labelOf } from "../engine/problems.js";
import { thousands } from "./words.js";

/** @type {Record<string, string>} */
const ATTRIBUTE_OF = { rows: "size", cols: "size", layers: "size", moveOrder: "move-order" };
/** @type {Record<string, string>} */
const SUBJECTS = {
  rows: "The number of rows",
  cols: "The number of columns",
  layers: "The number of layers",
  moveOrder: "The move order",
  prefix: "The list of first moves",
  holes: "The list of holes",
  clues: "The list of clues",
  entries: "The list of entries",
  ties: "The tie rule",
  hints: "The hints attribute",
  show: "The show attribute",
  locked: "The locked attribute",
};

/** @type {(error: FieldError, state: State, subject: string) => string} */
function reworded({ message, field = "" }, { methods }, subject) {
  // Where a square follows a colon, the square is the subject.
  const located = message.replace(
    /^\w+: (?=[(a-z])/,
    field === "start" || field === "end" ? `${field} ` : "The square ",
  );
  const named = field && located.startsWith(field) ? subject + located.slice(field.length) : located;
  if (!isLoaded || message.startsWith("method is")) return named;
  const withLabel = (/** @type {string} */ text, /** @type {string} */ id) =>
    text.replace(`The ${id} method`, labelOf(id)).replace(`for ${id}`, `for ${labelOf(id)}`);
  return methods.reduce(withLabel, named).replace("Try auto", "Try Auto");
}

/** Throws if a mode cannot take so large a board. @type {(state: State, most: number, what: string) => void} */
export function limitArea({ search }, most, what) {
  if (areaOf(search) <= most) return;
  const message = `The board has ${thousands(areaOf(search))} squares, but the limit for ${what} is ${thousands(most)}.`;
  throw Object.assign(new Error(message), { field: "size" });
}

/** For someone who has just typed in a field. @type {(error: FieldError, state: State) => string} */
export function inPlainWords(error, state) {
  const { field = "" } = error;
  return reworded(error, state, SUBJECTS[field] ?? `The ${field}`);
}

/** For someone who wrote an attribute or a link. @type {(error: FieldError, state: State) => string} */
export function aboutAttribute(error, state) {
  const { field = "" } = error;
  const name = ATTRIBUTE_OF[field] ?? field;
  if (!(name in state.attributes) || (/^(\w+ is|The board has)/.test(error.message) && field === name))
    return inPlainWords(error, state);
  return `${name}="${state.attributes[name].slice(0, 40)}": ${inPlainWords(error, state)}`;
}
