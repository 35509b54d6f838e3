// Going from one mode to another. The modes share one board and method, but for the attributes that a mode has its own
// use for. Those are put aside when it is left, and cover the shared ones while it is open.

/** @import { Changes } from "./attributes.js" */
/** @import { ModeName } from "./display.js" */
/** @import { Edit } from "./edits.js" */
/** @import { State } from "./state.js" */

import { estimateCount } from "../engine/count.js";
import { problemOf } from "../engine/problems.js";
import { readAside, writeAside } from "./aside.js";
import { applied, BOARD, CHECK, difference, METHOD, PLACE, picked, removed } from "./attributes.js";
import { reshape } from "./edits.js";
import { COUNTABLE_SIZE, readState } from "./state.js";

/**
 * @typedef {object} Route
 * @property {Changes} address The attributes that choose the mode.
 * @property {string} [group] Modes of one group have the same attributes of their own.
 * @property {string[]} [own]
 * @property {(shared: State, kept?: Changes) => Changes} [enter] What it covers the shared attributes with.
 */

/** To Check, the board's attributes are an assignment. */
const ASSIGNMENT = [...BOARD, ...METHOD, ...CHECK];

/** @type {Omit<Route, "address">} */
const CHECKING = {
  group: "check",
  own: ASSIGNMENT,
  enter: (_, kept) => ({ ...removed(ASSIGNMENT), ...kept }),
};

/** @type {Record<ModeName, Route>} */
const ROUTES = {
  solve: { address: { mode: null } },
  walk: { address: { mode: null, view: "walk" }, group: "solve" },
  play: {
    address: { mode: "play" },
    own: ["prefix"],
    // A game begins on its own first square.
    enter: ({ attributes }, kept) => (kept?.prefix ? { ...kept, start: null } : picked(attributes, ["prefix"])),
  },
  verify: { address: { mode: "verify" }, ...CHECKING },
  program: { address: { mode: "verify", view: "program" }, ...CHECKING },
  log: { address: { mode: "verify", view: "log" }, ...CHECKING },
  moves: {
    address: { mode: "compare", view: "moves" },
    own: ["table"],
    enter: (_, kept) => ({ ...kept, mistake: null }),
  },
  race: {
    address: { mode: "compare" },
    own: ["method"],
    enter: ({ attributes }, kept) => ({ method: kept?.method ?? attributes.method ?? null, mistake: null }),
  },
  starts: { address: { mode: "compare", view: "starts" }, enter: () => ({ mistake: null }) },
  count: {
    address: { mode: "count" },
    enter: (shared) => (isCountable(shared) ? {} : { ...removed(BOARD), size: COUNTABLE_SIZE }),
  },
};

/** @param {State} state */
function isCountable({ search }) {
  try {
    return Boolean(estimateCount(problemOf(search)));
  } catch {
    return false;
  }
}

/** @param {ModeName} mode */
const groupOf = (mode) => ROUTES[mode].group ?? mode;

/**
 * @param {State} state
 * @param {ModeName} mode
 * @param {Changes} [changes] What to ask there.
 * @returns {Edit}
 */
export function switchMode(state, mode, changes) {
  if (mode === state.mode && !changes) return {};
  const address = { ...removed([...PLACE, "view"]), ...ROUTES[mode].address };
  if (groupOf(mode) === groupOf(state.mode)) return { changes: { ...address, ...changes } };

  const aside = readAside(state.attributes);
  const { own = [] } = ROUTES[state.mode];
  const { [groupOf(mode)]: returning, ...kept } = aside.kept ?? {};
  if (own.some((name) => name in state.attributes)) kept[groupOf(state.mode)] = picked(state.attributes, own);
  const shared = applied(state.attributes, removed(own), aside.covered, { mode: null });

  const cover = ROUTES[mode].enter?.(readState(shared), returning) ?? {};
  const next = readState(
    applied(shared, cover, address, changes, {
      aside: writeAside({
        outside: aside.outside,
        covered: nonEmpty(picked(shared, Object.keys(cover))),
        kept: nonEmpty(kept),
      }),
    }),
  );
  // The board may have changed under a game, or a start, while that was aside.
  const involvesGame = groupOf(mode) !== "check" && [mode, state.mode].includes("play");
  const { changes: fitting, notice } = involvesGame ? reshape(next, {}) : {};
  return { changes: difference(state.attributes, applied(next.attributes, fitting)), notice };
}

/** @type {<T extends object>(record: T) => T | undefined} */
const nonEmpty = (record) => (Object.keys(record).length > 0 ? record : undefined);
