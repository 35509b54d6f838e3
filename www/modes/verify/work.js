/** @import { Problem } from "../../engine/types.js" */
/** @import { PackedReport } from "../../engine/verify.js" */
/** @import { State } from "../../state/state.js" */
/** @import { Row } from "./class.js" */
/** @import { Host } from "../mode.js" */

import { GivenPath } from "../../engine/drawing.js";
import { Player } from "../../engine/player.js";
import { areaOf, legalMoves, limits } from "../../engine/problems.js";
import { Prognosis } from "../../engine/prognosis.js";
import { unpack } from "../../engine/squares.js";
import { readReports } from "../../engine/verify.js";
import { judgedAssignmentOf } from "../../state/assignment.js";
import { rowsOf } from "./class.js";

export class VerifyWork {
  /** @type {PackedReport[]} */
  reports = [];
  /** One for each file, if the text is of several. @type {Row[]} */
  rows = [];
  /** The board and the reading that the state chooses. @type {PackedReport | undefined} */
  report;
  isReading = true;
  /** Why the text holds no tour. */
  refusal = "";
  /** Of an unfinished tour. @type {Prognosis | undefined} */
  prognosis;
  isCompleted = false;
  /** @type {GivenPath | undefined} */
  shown;
  /** @type {Player | undefined} */
  player;
  #state;

  /**
   * @param {State} state
   * @param {Host} host
   */
  constructor(state, { signal, own, repaint }) {
    this.#state = state;
    own({ free: () => this.#choose(undefined) });
    const onReports = (/** @type {PackedReport[]} */ reports) => {
      this.reports = reports;
      this.rows = rowsOf(reports);
      this.isReading = false;
      this.follow(this.#state);
    };
    const refuse = (/** @type {Error} */ error) => {
      this.refusal = error.message;
      this.isReading = false;
    };
    this.pending = readReports(state.attributes.tour ?? "", judgedAssignmentOf(state), {
      naming: state.naming,
      signal,
      onReports,
    })
      .catch(refuse)
      .then(repaint);
  }

  /** The board that the state chooses, as it was first read. */
  get chosen() {
    return this.reports.at(Math.min(this.#state.report, this.reports.length) - 1);
  }

  /** The file of that board. */
  get row() {
    return this.rows.findLast(({ first }) => first < this.#state.report);
  }

  /** @param {State} state */
  follow(state) {
    this.#state = state;
    const report = this.chosen?.alternatives[state.reading - 2] ?? this.chosen;
    if (report !== this.report) this.#choose(report);
    const tour = state.view === "completed" ? this.prognosis?.tour : undefined;
    if (!report || (this.shown && this.isCompleted === Boolean(tour))) return;
    const path = tour?.path();
    const numbers = path ? Int32Array.from(path, (_, step) => step + report.numbering) : report.steps;
    this.shown?.free();
    this.shown = new GivenPath(this.#boardOf(report), path ?? report.path, numbers);
    this.player = new Player([this.shown]);
    this.isCompleted = Boolean(tour);
  }

  /** @param {PackedReport | undefined} report */
  #choose(report) {
    this.prognosis?.free();
    this.shown?.free();
    this.report = report;
    this.prognosis = undefined;
    this.shown = undefined;
    this.player = undefined;
    if (report?.verdict !== "incomplete" || areaOf(report) > limits().shaped) return;
    const board = this.#boardOf(report);
    const { closed, end } = this.#state.search;
    const isEndOpen = end && legalMoves(board, [end]) > 0;
    const problem = { ...board, prefix: unpack(report.path), closed, end: isEndOpen ? end : undefined };
    this.prognosis = new Prognosis(problem, report.naming);
  }

  /** @type {(report: PackedReport) => Problem} */
  #boardOf({ rows, cols, layers, holes }) {
    const { wrap, piece } = this.#state.search;
    return rows > 0 ? { rows, cols, layers, holes: unpack(holes), wrap, piece } : { rows: 8 };
  }

  /** The move after which an unfinished tour could not be finished. */
  get fatalSquare() {
    const at = this.prognosis?.fatalMove ?? null;
    return at === null || !this.report ? undefined : unpack(this.report.path)[at];
  }

  /** @param {number} ms */
  work(ms) {
    const isBusy = this.prognosis?.work(ms) ?? false;
    this.follow(this.#state);
    return isBusy;
  }
}
