// From a container's keys to squares.

/** @import { Key } from "../protocol.js" */

/** @typedef {[row: number, col: number]} Spot A square as the program counts, which may be off the board. */
/** @typedef {{ top: number, left: number, rows: number, cols: number }} Box */

/** Enough keys to tell the width of a flat array. */
const SAMPLE = 600;
/** Flat arrays, and codes such as `1000 * row + col`. */
const WIDTHS = [...Array.from({ length: 98 }, (_, at) => at + 3), 1000];
const FARTHEST = 10_000;

/** @type {(from: Spot | undefined, to: Spot) => boolean} */
export const isJump = (from, to) => from !== undefined && Math.abs((from[0] - to[0]) * (from[1] - to[1])) === 2;

/** A knight's move, or one whose offsets are paired wrongly. @type {(from: Spot, to: Spot) => boolean} */
export const isNearJump = (from, to) => to.every((at, axis) => [1, 2].includes(Math.abs(at - from[axis])));

/** @type {(spot: Spot) => number} */
export const idOf = ([row, col]) => row * 2 * FARTHEST + col;

/** @type {(box: Box, spot: Spot) => boolean} */
export const holds = ({ top, left, rows, cols }, [row, col]) =>
  row >= top && row < top + rows && col >= left && col < left + cols;

/** @type {(box: Box) => number} */
export const areaOf = ({ rows, cols }) => rows * cols;

/** @type {(box: Box) => Spot[]} */
export const spotsOf = ({ top, left, rows, cols }) =>
  Array.from({ length: rows * cols }, (_, at) => [top + Math.floor(at / cols), left + (at % cols)]);

/**
 * @param {Spot[]} spots
 * @returns {Box}
 */
export function boxAround(spots) {
  const least = (/** @type {number} */ axis) => spots.reduce((low, spot) => Math.min(low, spot[axis]), Infinity);
  const most = (/** @type {number} */ axis) => spots.reduce((high, spot) => Math.max(high, spot[axis]), -Infinity);
  return { top: least(0), left: least(1), rows: most(0) - least(0) + 1, cols: most(1) - least(1) + 1 };
}

/**
 * How to read a container's keys. Numbers are read at the width that makes the most knight's moves of them.
 * @param {Key[]} touched The keys in the order that the program used them.
 * @returns {(key: Key) => Spot | undefined}
 */
export function readerFor(touched) {
  const indices = touched.slice(0, SAMPLE).filter((key) => typeof key === "number");
  let flat = unflattening(WIDTHS[0], 0);
  let most = 0;
  for (const first of indices.includes(0) ? [0] : [0, 1]) {
    for (const width of WIDTHS) {
      const spots = indices.map(unflattening(width, first));
      const jumps = spots.filter((spot, at) => isJump(spots[at - 1], spot)).length;
      if (jumps <= most) continue;
      most = jumps;
      flat = unflattening(width, first);
    }
  }
  return (key) => {
    if (key === 0 && flat(0)[0] < 0) return undefined;
    const spot = typeof key === "number" ? flat(key) : typeof key === "string" ? spelt(key) : key;
    return spot && Math.abs(spot[0]) < FARTHEST && Math.abs(spot[1]) < FARTHEST ? spot : undefined;
  };
}

/** @type {(width: number, first: number) => (index: number) => Spot} */
const unflattening = (width, first) => (index) => {
  const row = Math.floor((index - first) / width);
  return [row, index - first - row * width];
};

/**
 * "2,1", "(2, 1)", "2-1" or "b3".
 * @param {string} text
 * @returns {Spot | undefined}
 */
function spelt(text) {
  const pair = text.match(/^\D*?(-?\d+)\D+?(-?\d+)\D*$/);
  if (pair) return [Number(pair[1]), Number(pair[2])];
  const name = text.toLowerCase().match(/^([a-z])(\d+)$/);
  return name ? [Number(name[2]) - 1, name[1].charCodeAt(0) - "a".charCodeAt(0)] : undefined;
}
