/** @import { Cost } from "../../engine/start-costs.js" */
/** @import { Search } from "../../engine/types.js" */
/** @import { State } from "../../state/state.js" */
/** @import { Host } from "../mode.js" */

import { GivenPath } from "../../engine/drawing.js";
import { problemOf } from "../../engine/problems.js";
import { costsFrom } from "../../engine/start-costs.js";

/** About ten million placements. */
export const MAX_STEPS = 2e7;

/** What a method costs from every start. `stop` is how many of the starts to try. */
export class StartsWork {
  failure = "";
  /** By square. @type {Map<string, Cost>} */
  #costs = new Map();
  /** @type {AbortController | undefined} */
  #running;
  #wanted = -1;
  #search;
  #host;

  /**
   * @param {Search} search With no start.
   * @param {Host} host
   */
  constructor(search, host) {
    this.#search = search;
    this.#host = host;
    this.drawing = host.own(new GivenPath(problemOf(search))).drawing;
    this.cells = this.drawing
      .matrix(0)
      .flat()
      .filter(({ isHole }) => !isHole);
    host.own({ free: () => this.#running?.abort() });
  }

  /** The starts that are wanted and done. */
  get results() {
    return this.cells.slice(0, this.#wanted).flatMap((cell) => {
      const cost = this.#costs.get(`${cell.square}`);
      return cost ? [{ ...cell, cost }] : [];
    });
  }

  /** How many starts are done, with none missing before them. */
  get unbroken() {
    const missing = this.cells.findIndex(({ square }) => !this.#costs.has(`${square}`));
    return missing < 0 ? this.cells.length : missing;
  }

  get isRunning() {
    return this.unbroken < this.#wanted && !this.failure;
  }

  /** @param {State} state */
  follow({ stop }) {
    const wanted = Math.min(stop ?? Infinity, this.cells.length);
    if (wanted === this.#wanted) return;
    this.#wanted = wanted;
    this.failure = "";
    this.#running?.abort();
    this.#running = new AbortController();
    this.#fill(this.#running.signal);
  }

  /** @param {AbortSignal} signal */
  async #fill(signal) {
    const { permit, repaint } = this.#host;
    const left = this.cells.slice(0, this.#wanted).filter(({ square }) => !this.#costs.has(`${square}`));
    /** @type {Parameters<typeof costsFrom>[2]["onCost"]} */
    const onCost = (start, cost) => {
      this.#costs.set(`${start}`, cost);
      repaint();
    };
    try {
      await permit();
      const starts = left.map(({ square }) => square);
      await costsFrom({ ...this.#search, maxSteps: MAX_STEPS }, starts, { signal, permit, onCost });
    } catch (error) {
      if (!signal.aborted) this.failure = /** @type {Error} */ (error).message;
      repaint();
    }
  }
}
