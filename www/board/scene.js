// What a mode asks the canvas to show.

/** @import { Drawing } from "../engine/drawing.js" */
/** @import { Clue, Reason, Square, Step } from "../engine/types.js" */

/**
 * @typedef {object} Scene
 * @property {Drawing} drawing
 * @property {string} [title] Above the board, where there are several.
 * @property {Step["candidates"]} [candidates]
 * @property {"order" | "exits"} [candidateLabel] What is written on each. With nothing, they are dots.
 * @property {boolean} [isRanked] Whether the first candidate is the one that will be tried next.
 * @property {{ squares: Square[], tone: "mark" | "fault" | "accent" }[]} [marks]
 * @property {Reason} [reason] Drawn on the board.
 * @property {Square | null} [rejected] Just undone or skipped.
 * @property {Square} [start] Asked for, but not yet on the route.
 * @property {Square} [end]
 * @property {Clue[]} [clues]
 * @property {Square[]} [workingFrom] In a puzzle, which has no knight: the numbers that the next one must join.
 * @property {Heat[]} [heat] By cell.
 * @property {boolean} [showsSums]
 * @property {0 | 1} [numbering] The start's number in an export, if not as the attributes say.
 * @property {Naming} [naming] How the axes are labelled, if not as the attributes say.
 */

/** @typedef {import("../engine/text.js").Naming} Naming */
/** @typedef {{ numbering: number, naming: Naming, overlays: string[], look: string, zoom: number[] }} Looks */

/** Overlays and pieces cost by the board. */
export const MAX_OVERLAID = 2500;

/**
 * A cell's value: a level from 0 to 1, or else a kind that has its own mark.
 * @typedef {{ label: string, level?: number, kind?: "impossible" | "stuck" | "over" } | undefined} Heat
 */

/**
 * Levels on a log scale, since costs and counts differ by orders of magnitude.
 * @param {number[]} values
 */
export function logScale(values) {
  const positive = values.filter((value) => value > 0).map(Math.log);
  const least = Math.min(...positive);
  const most = Math.max(...positive);
  return (/** @type {number} */ value) =>
    value > 0 ? 0.1 + (0.9 * (Math.log(value) - least)) / (most - least || 1) : 0;
}
