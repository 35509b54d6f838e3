/** @import { Edit } from "../../state/edits.js" */
/** @import { State } from "../../state/state.js" */

import { ask } from "../../state/edits.js";

export const MOST_RACERS = 4;

/** One method alone is raced against a natural rival. @param {Pick<State, "methods">} state */
export function racers({ methods: [first = "auto", ...others] }) {
  if (others.length > 0) return [first, ...others];
  return first === "auto" ? ["dfs", "warnsdorff"] : [first, first === "warnsdorff" ? "dfs" : "warnsdorff"];
}

/** @type {(state: State, id: string) => Edit} */
export function toggleRacer(state, id) {
  const others = racers(state).filter((other) => other !== id);
  return ask(state, { method: (others.length < racers(state).length ? others : [...others, id]).join(" ") });
}
