// What the program and the log modes share: someone's own search, judged, to step through.

/** @import { Examination } from "../../engine/review.js" */
/** @import { State } from "../../state/state.js" */
/** @import { Host } from "../mode.js" */

import { GivenPath } from "../../engine/drawing.js";
import { Player } from "../../engine/player.js";

export class ReviewWork {
  /** @type {Examination | undefined} */
  examination;
  /** @type {Player | undefined} */
  player;
  /** The tour that a slow search would end on. @type {GivenPath | undefined} */
  foreseen;
  /** Why there is no review. */
  refusal = "";
  #isWatching = false;

  /** @param {Host} host */
  constructor(host) {
    host.own({ free: () => this.show(undefined) });
  }

  /** @param {Examination | undefined} examination */
  show(examination) {
    this.examination?.free();
    this.foreseen?.free();
    const { rows, cols, forecast } = examination?.review ?? {};
    this.examination = examination;
    this.player = examination && rows ? new Player([examination]) : undefined;
    this.foreseen =
      rows && cols && forecast?.status === "found" ? new GivenPath({ rows, cols }, forecast.tour.path()) : undefined;
    this.follow({ isWatching: this.#isWatching });
  }

  /** @param {Pick<State, "isWatching">} state */
  follow({ isWatching }) {
    this.#isWatching = isWatching;
    if (this.examination) this.examination.restsOnFault = !isWatching;
  }

  get isAtFault() {
    const { examination } = this;
    return (
      Boolean(examination?.review.fault) && examination?.position === (examination?.faultStep ?? examination?.furthest)
    );
  }
}
