// A figure with no DOM: attributes, and the actions that change them.

import { init } from "../../www/engine/index.js";
import { applied } from "../../www/state/attributes.js";
import { readState } from "../../www/state/state.js";

await init();

export const stateOf = (query) => readState({ controls: "full", ...Object.fromEntries(new URLSearchParams(query)) });

/** Each action takes the state, and gives an edit. */
export const after = (state, ...actions) =>
  actions.reduce((state, action) => readState(applied(state.attributes, action(state).changes)), state);
