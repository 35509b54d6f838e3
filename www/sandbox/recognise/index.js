// Finds the search among everything that a program did to its containers.

/** @import { Recording } from "../../engine/review.js" */
/** @import { Change } from "../protocol.js" */
/** @import { Clues } from "./frame.js" */
/** @import { Track } from "./track.js" */

import { lineOf } from "../protocol.js";
import { trackOfCells } from "./cells.js";
import { frameOf } from "./frame.js";
import { trackOfList } from "./lists.js";
import { areaOf, holds, idOf } from "./squares.js";

/** As `Event::unpack` reads them. */
const ACTIONS = { mark: 0, unmark: 1, succeed: 2 };
/** Fewer jumps may be chance, unless no container has more. */
const CONVINCING_JUMPS = 8;
const MAX_RECORDINGS = 4;
const MAX_SIDE = 100;

/**
 * A recording of each container that may hold the search, the likeliest first. The judge chooses between them.
 * @param {Change[]} changes
 * @param {Clues} clues
 * @returns {Recording[]}
 */
export function recognise(changes, clues) {
  const tracks = byChannel(changes).map((own) => (own[0][0] === "list" ? trackOfList(own) : trackOfCells(own)));
  const candidates = tracks.filter((track) => track.looksLikeKnight);
  // Of a program that tries several boards, the largest is judged.
  const largest = Math.max(...candidates.map(({ array, isFlat }) => (array && !isFlat ? areaOf(array) : 0)));
  const knights = candidates.filter(({ array }) => !array || areaOf(array) >= largest);
  const needed = Math.min(CONVINCING_JUMPS, Math.max(...knights.map(({ jumps }) => jumps)));
  const likely = knights.filter(({ jumps }) => jumps >= needed);
  likely.sort((a, b) => Number(Boolean(b.array)) - Number(Boolean(a.array)) || b.jumpRate - a.jumpRate);
  const stillborn = tracks.filter(
    ({ array, deepest, moves }) => array && array.rows > 1 && deepest === 1 && moves === 0,
  );
  const chosen = likely.length > 0 ? likely.slice(0, MAX_RECORDINGS) : stillborn.slice(0, 1);
  // Only an array knows the board's size and holes. The others borrow them, if they count squares in the same way.
  const board = chosen.find(({ array }) => array);
  return chosen
    .map((track) => recordingOf(track, !track.array && board && isTwin(track, board) ? board : track, clues))
    .filter(({ rows, cols }) => Math.min(rows, cols) >= 1 && Math.max(rows, cols) <= MAX_SIDE);
}

/** @type {(track: Track, other: Track) => boolean} */
const isTwin = (track, other) =>
  track.steps.slice(0, 3).every(({ spot }) => other.steps.slice(0, 4).some((step) => `${step.spot}` === `${spot}`));

/**
 * Each channel's changes, with the successes that followed them.
 * @param {Change[]} changes
 * @returns {any[][]}
 */
function byChannel(changes) {
  /** @type {Map<number, Change[]>} */
  const channels = new Map();
  for (const change of changes) {
    if (change[0] === "success") {
      for (const own of channels.values()) if (own.at(-1)?.[0] !== "success") own.push(change);
    } else {
      const own = channels.get(change[2]) ?? [];
      channels.set(change[2], own);
      own.push(change);
    }
  }
  return [...channels.values()];
}

/** @type {(track: Track, board: Track, clues: Clues) => Recording} */
function recordingOf(track, board, clues) {
  const frame = frameOf(board, clues);
  const { top, left, rows, cols } = frame;
  const events = new Int32Array(4 * track.steps.length);
  track.steps.forEach(({ action, spot, site }, at) => {
    events.set([ACTIONS[action], spot[0] - top, spot[1] - left, lineOf(site)], 4 * at);
  });
  const entered = new Set(board.steps.map(({ spot }) => idOf(spot)));
  const holes = board.holes
    .filter((spot) => holds(frame, spot) && !entered.has(idOf(spot)))
    .flatMap(([row, col]) => [row - top, col - left]);
  return { rows, cols, first: top === 1 ? 1 : 0, holes: Uint32Array.from(holes), events };
}
