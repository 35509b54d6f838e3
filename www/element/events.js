/** @import { Outcome, Square } from "../engine/types.js" */
/** @import { Work } from "../modes/mode.js" */
/** @import { State } from "../state/state.js" */

/** Past this, a snapshot is built only if a listener reads it. */
const EAGER_SQUARES = 10_000;

/** Fires the element's events, each only when there is news. */
export class Announcer {
  #search = "";
  /** The search, with a puzzle's entries. */
  #position = "";
  /** The position that the reader's last click on a square made. */
  #picked = "";
  /** @type {{ run: unknown, position: number } | undefined} */
  #step;
  /** @type {Outcome | null} */
  #outcome = null;
  #element;

  /** @param {HTMLElement} element */
  constructor(element) {
    this.#element = element;
  }

  /** @type {(type: string, detail: () => unknown, isLazy?: boolean) => void} */
  #fire(type, detail, isLazy = false) {
    const event = new CustomEvent(type, { bubbles: true, composed: true, detail: isLazy ? null : detail() });
    this.#element.dispatchEvent(isLazy ? Object.defineProperty(event, "detail", { get: detail }) : event);
  }

  /** @param {State} state */
  searching({ search, entries, error }) {
    if (error) return;
    const before = this.#search;
    const now = JSON.stringify(search);
    this.#search = now;
    this.#position = now + entries;
    if (before && before !== now) this.#fire("change", () => JSON.parse(now));
  }

  /** Tells of a click on a square, and then carries it out. @type {(square: Square, carryOut: () => void) => void} */
  picked(square, carryOut) {
    this.#fire("pick", () => square);
    const before = this.#position;
    carryOut();
    if (this.#position !== before) this.#picked = this.#position;
  }

  /** @param {Work | undefined} work */
  stepped(work) {
    const run = work?.run;
    if (!run || (run === this.#step?.run && run.position === this.#step.position)) return;
    this.#step = { run, position: run.position };
    this.#fire("step", () => run.snapshot(), run.drawing.openSquares > EAGER_SQUARES);
  }

  /** @type {(state: State, work?: Work) => void} */
  finished({ isGame }, work) {
    const before = this.#outcome;
    const outcome = work?.outcome ?? null;
    this.#outcome = outcome;
    if (!outcome || outcome === before) return;
    const isOwnTour = isGame && outcome.status === "found" && this.#picked === this.#position;
    this.#picked = "";
    this.#fire("finish", () => outcome);
    if (isOwnTour) this.#fire("complete", () => outcome);
  }
}
