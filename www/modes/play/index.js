/** @import { Mode } from "../mode.js" */

import { invalid } from "../../engine/checks.js";
import { areaOf, checkProblem, problemOf } from "../../engine/problems.js";
import { boardOptions, sizeRow } from "../../ui/board-form.js";
import { move } from "./actions.js";
import { bar, caption, scenes } from "./view.js";
import { PlayWork } from "./work.js";

/** Every move goes into an attribute, and into the URL. */
const MAX_SQUARES = 2500;

/** @type {Mode<PlayWork>} */
export const play = {
  intro: "Move the knight so that it visits every square exactly once.",
  check({ search, attributes }) {
    checkProblem(problemOf(search));
    if (areaOf(search) > MAX_SQUARES) throw invalid("size", attributes.size, "at most 2,500 squares to play on");
  },
  key: ({ search, naming }) => [problemOf(search), naming],
  begin: (state, host) => new PlayWork(state, host),
  pick: move,
  scenes,
  bar,
  caption,
  form: sizeRow,
  extras: (context) => boardOptions(context),
  hasMatrix: true,
};
