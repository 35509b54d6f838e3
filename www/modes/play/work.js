/** @import { State } from "../../state/state.js" */
/** @import { Host } from "../mode.js" */

import { GivenPath } from "../../engine/drawing.js";
import { problemOf } from "../../engine/problems.js";
import { Prognosis } from "../../engine/prognosis.js";
import { movesOf } from "../../state/state.js";
import { PuzzleMaker } from "./new-puzzle.js";

/** A position in a game, and whether a tour remains from it. */
export class PlayWork {
  /**
   * @param {State} state
   * @param {Host} host
   */
  constructor({ search, naming }, host) {
    this.moves = movesOf(search);
    this.drawing = host.own(new GivenPath(problemOf(search), this.moves)).drawing;
    this.prognosis = host.own(new Prognosis(problemOf(search), naming));
    this.maker = new PuzzleMaker(host);
  }

  get isComplete() {
    return this.moves.length === this.drawing.openSquares;
  }

  get outcome() {
    return this.isComplete ? (this.prognosis.outcome ?? null) : null;
  }

  /** A move after which a tour remains. */
  get hint() {
    return this.isComplete ? undefined : this.prognosis.tour?.squareAt(this.moves.length);
  }

  /** @param {number} ms */
  work(ms) {
    return this.prognosis.work(ms);
  }
}
