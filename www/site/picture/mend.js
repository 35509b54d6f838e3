// Changes a shape a little, so that it has a closed tour.

/** @import { Shape } from "./grid.js" */

import { cover } from "./cover.js";
import { Grid, HOLE, OPEN } from "./grid.js";
import { join } from "./join.js";

/** What has become of each cell. The odd ones are the board's squares. */
export const [EMPTY, KEPT, REMOVED, ADDED] = [0, 1, 2, 3];
/** A piece with fewer squares takes more changes to keep than to remove. */
const SPECK = 4;

/** Unless the picture is made of them. @param {Grid} grid */
function removeSpecks(grid) {
  const steps = [...grid.moves, ...grid.touches];
  const isSeen = new Uint8Array(grid.cells.length);
  const squares = grid.squares();
  const specks = [];
  for (const first of squares) {
    if (isSeen[first]) continue;
    isSeen[first] = 1;
    const piece = [first];
    for (const square of piece) {
      for (const step of steps) {
        if (grid.cells[square + step] !== OPEN || isSeen[square + step]) continue;
        isSeen[square + step] = 1;
        piece.push(square + step);
      }
    }
    if (piece.length < SPECK) specks.push(...piece);
  }
  if (specks.length < squares.length / 4) for (const square of specks) grid.remove(square);
}

/** Gives each square so many moves, where there is room. @type {(grid: Grid, least: number) => void} */
function thicken(grid, least) {
  const { cells, moves, touches } = grid;
  const fit = (/** @type {number} */ hole) => grid.openAround(hole, moves) + 2 * grid.openAround(hole, touches);
  for (const square of grid.squares()) {
    const lack = least - grid.openAround(square, moves);
    if (lack <= 0) continue;
    const holes = Array.from(moves, (move) => square + move).filter((hole) => cells[hole] === HOLE);
    for (const hole of holes.sort((a, b) => fit(b) - fit(a)).slice(0, lack)) cells[hole] = OPEN;
  }
}

/** Cut to the cells that are or were squares. @type {(grid: Grid) => Shape} */
function changesIn({ cells, given, width }) {
  const fates = cells.map((cell, at) =>
    cell === OPEN ? (given[at] === OPEN ? KEPT : ADDED) : given[at] === OPEN ? REMOVED : EMPTY,
  );
  let [top, bottom, left, right] = [Infinity, 0, Infinity, 0];
  for (let at = 0; at < fates.length; at++) {
    if (fates[at] === EMPTY) continue;
    bottom = Math.floor(at / width);
    top = Math.min(top, bottom);
    left = Math.min(left, at % width);
    right = Math.max(right, at % width);
  }
  const [rows, cols] = [bottom - top + 1, right - left + 1];
  const cut = new Uint8Array(rows * cols).map(
    (_, at) => fates[(top + Math.floor(at / cols)) * width + left + (at % cols)],
  );
  return { rows, cols, cells: cut };
}

/**
 * @param {Shape} shape With at least one square.
 * @param {number} [ease] Above 0, thin parts are first made thicker. That changes more, and makes a tour easier to find.
 * @returns {Shape} Each cell is `EMPTY`, `KEPT`, `REMOVED` or `ADDED`.
 */
export function mend(shape, ease = 0) {
  const grid = new Grid(shape);
  removeSpecks(grid);
  if (ease > 0) thicken(grid, 2 + ease);
  cover(grid);
  join(grid);
  return changesIn(grid);
}
