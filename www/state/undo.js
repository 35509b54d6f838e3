/** @import { Attributes, Changes } from "./attributes.js" */

import { PLACE, PUZZLE, picked, QUESTION } from "./attributes.js";

const MAX_ENTRIES = 2500;
const UNDONE = [...QUESTION, ...PUZZLE, ...PLACE, "aside"];

/** The questions before and after the present one. */
export class UndoStack {
  /** The last of each is the nearest. @type {Attributes[]} */
  #earlier = [];
  /** @type {Attributes[]} */
  #later = [];

  get canUndo() {
    return this.#earlier.length > 0;
  }

  get canRedo() {
    return this.#later.length > 0;
  }

  /** @param {Attributes} present What an edit is about to replace. */
  record(present) {
    this.#earlier = [...this.#earlier.slice(1 - MAX_ENTRIES), present];
    this.#later = [];
  }

  /**
   * @param {Attributes} present
   * @param {Attributes} [fallback] Where to go if nothing earlier is recorded.
   * @returns {Changes}
   */
  undo(present, fallback) {
    const earlier = this.#earlier.pop() ?? fallback;
    if (!earlier) return {};
    this.#later.push(present);
    return picked(earlier, UNDONE);
  }

  /** @type {(present: Attributes) => Changes} */
  redo(present) {
    const later = this.#later.pop();
    if (!later) return {};
    this.#earlier.push(present);
    return picked(later, UNDONE);
  }
}
