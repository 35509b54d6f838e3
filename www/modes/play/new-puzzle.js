// "New puzzle", which a game and a puzzle both offer.

/** @import { Context } from "../../ui/context.js" */
/** @import { Host } from "../mode.js" */

import { randomClues } from "../../engine/puzzles.js";
import { removed } from "../../state/attributes.js";
import { ask } from "../../state/edits.js";
import { inPlainWords } from "../../state/errors.js";
import { boardOf, writeClues } from "../../state/state.js";
import { button, menu, result } from "../../ui/controls.js";

const DIFFICULTIES = [
  ["easy", "Easy"],
  ["medium", "Medium"],
  ["hard", "Hard"],
];

/** Makes a puzzle in a worker. It stops with the work that it belongs to, so any edit cancels it. */
export class PuzzleMaker {
  /** Of the puzzle that is being made. @type {string | undefined} */
  difficulty;
  /** @type {AbortController | undefined} */
  #making;
  #host;

  /** @param {Host} host */
  constructor(host) {
    this.#host = host;
    host.own({ free: () => this.#making?.abort() });
  }

  /** A caption while it works. */
  get status() {
    return this.difficulty && result("busy", "Making a puzzle…");
  }

  /** @type {(context: Context, difficulty: string) => Promise<void>} */
  async make({ state, edit }, difficulty) {
    this.#making?.abort();
    this.#making = new AbortController();
    this.difficulty = difficulty;
    const { signal } = this.#making;
    this.#host.repaint();
    const made = await randomClues({ ...boardOf(state.search), closed: state.closed }, difficulty, signal).then(
      (clues) => ({
        notice: state.search.symmetry && "A new puzzle has no symmetry.",
        ...ask(state, {
          ...removed(["start", "prefix", "end", "symmetry", "entries"]),
          // Puzzles are usually numbered from 1.
          ...(!state.attributes.clues && { numbering: "1" }),
          clues: writeClues(clues),
          difficulty: difficulty === "medium" ? null : difficulty,
        }),
      }),
      (error) => ({ notice: inPlainWords(error, state) }),
    );
    if (signal.aborted) return;
    this.difficulty = undefined;
    edit(made);
  }
}

/** @type {(context: Context, maker?: PuzzleMaker) => unknown} */
export const newPuzzleButton = (context, maker) =>
  button("New puzzle", () => maker?.make(context, context.state.difficulty), !maker);

/** @type {(context: Context, maker?: PuzzleMaker) => unknown} */
export const difficultyMenu = (context, maker) =>
  menu("Difficulty", maker?.difficulty ?? context.state.difficulty, DIFFICULTIES, (chosen) =>
    maker?.make(context, chosen),
  );
