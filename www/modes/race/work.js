/** @import { State } from "../../state/state.js" */
/** @import { Host } from "../mode.js" */

import { Player } from "../../engine/player.js";
import { betterStart, problemOf, refutation } from "../../engine/problems.js";
import { Run } from "../../engine/trace.js";
import { racers } from "./racers.js";

/** Each method as written, on one clock. */
export class RaceWork {
  /**
   * @param {State} state
   * @param {Host} host
   */
  constructor(state, host) {
    const { naming } = state;
    this.entrants = racers(state).map((method) => {
      const start = betterStart({ ...state.search, method }) ?? state.search.start;
      const search = { ...state.search, method, start };
      return { search, run: host.own(new Run(search, naming)) };
    });
    this.refutation = refutation(problemOf(state.search), naming);
    const runs = this.entrants.map(({ run }) => run);
    this.player = new Player(runs, { isHopeless: Boolean(this.refutation) });
  }
}
