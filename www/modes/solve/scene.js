/** @import { Scene } from "../../board/scene.js" */
/** @import { Run } from "../../engine/trace.js" */
/** @import { Search } from "../../engine/types.js" */

import { BY_EXITS } from "../../ui/methods.js";

/** @type {(run: Run, search: Search) => Scene} */
export function sceneOf({ drawing, step, ending, position, furthest, method }, { start, end, clues }) {
  const outcome = position === furthest ? ending : null;
  return {
    drawing,
    candidates: step?.candidates,
    candidateLabel: BY_EXITS.includes(method) ? "exits" : "order",
    isRanked: true,
    rejected: step?.kind === "backtrack" || step?.kind === "prune" ? step.square : null,
    reason: outcome && outcome.status !== "found" ? outcome.reason : undefined,
    marks: step?.square && drawing.length === 0 && !outcome ? [{ squares: [step.square], tone: "mark" }] : [],
    start: drawing.length === 0 ? start : undefined,
    end: outcome?.status === "found" ? undefined : end,
    clues,
    showsSums: method === "semi-magic",
  };
}
