/** @import { Mode } from "../mode.js" */

import { invalid } from "../../engine/checks.js";
import { checkSearch, labelOf } from "../../engine/problems.js";
import { sizeRow } from "../../ui/board-form.js";
import { transport } from "../../ui/transport.js";
import { sceneOf } from "../solve/scene.js";
import { MOST_RACERS, racers } from "./racers.js";
import { caption, extras } from "./view.js";
import { RaceWork } from "./work.js";

/** @type {Mode<RaceWork>} */
export const race = {
  intro: "Several methods search the same board, a step each in turn. Click a square to start there.",
  check(state) {
    if (state.methods.length > MOST_RACERS) throw invalid("method", state.search.method, "two to four methods");
    for (const method of racers(state)) checkSearch({ ...state.search, method });
  },
  key: ({ search, naming }) => [search, naming],
  begin: (state, host) => new RaceWork(state, host),
  scenes: (_, { entrants, refutation }) =>
    entrants.map(({ search, run }) => ({
      ...sceneOf(run, search),
      ...(refutation && { reason: refutation }),
      title: labelOf(search.method),
    })),
  bar: (context, { player }) => transport(context, player, { invitation: "Watch the race" }),
  caption,
  form: sizeRow,
  extras,
};
