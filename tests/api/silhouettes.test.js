// From pixels to a board with a tour.

import assert from "node:assert/strict";
import { test } from "node:test";
import { init, solve } from "../../dist/index.js";
import { fitTour } from "../../www/site/picture/fit.js";
import { ADDED, KEPT, REMOVED } from "../../www/site/picture/mend.js";
import { guessSettings, silhouette, tonesOf } from "../../www/site/picture/silhouette.js";
import { assertTour } from "../judge.js";
import { KINDS, shapeOf } from "../shapes.js";

await init();

const drawn = (rows, cols, isIn) => ({
  rows,
  cols,
  cells: new Uint8Array(rows * cols).map((_, at) => isIn(Math.floor(at / cols), at % cols)),
});
const count = ({ cells }, fate) => cells.filter((cell) => cell === fate).length;

/** The cells with these fates, counted from the first, so that a margin makes no difference. */
function pattern({ cols, cells }, ...fates) {
  const squares = [...cells.keys()]
    .filter((at) => fates.includes(cells[at]))
    .map((at) => [Math.floor(at / cols), at % cols]);
  return squares.map(([row, col]) => `${row - squares[0][0]},${col - squares[0][1]}`);
}

/** Judges the tour, and that the changes shown are the changes made. */
function fitted(shape) {
  const fit = fitTour(shape, solve);
  const path = fit.tour.path();
  fit.tour.free();
  assertTour(fit.problem, path);
  assert.deepEqual(pattern(fit.shape, KEPT, REMOVED), pattern(shape, 1));
  assert(path.every(([row, col]) => [KEPT, ADDED].includes(fit.shape.cells[row * fit.shape.cols + col])));
  assert.deepEqual([fit.added, fit.removed], [count(fit.shape, ADDED), count(fit.shape, REMOVED)]);
  assert.equal(path.length, count(shape, 1) + fit.added - fit.removed);
  assert(fit.shape.rows <= shape.rows + 4 && fit.shape.cols <= shape.cols + 4);
  return fit;
}

const MOST_CHANGED = { blob: 0.02, islands: 0.15, letters: 0.12, strokes: 0.4, photo: 0.06 };
for (const kind of Object.keys(KINDS)) {
  test(`every seeded shape gets a tour, with few changes: ${kind}`, () => {
    let [squares, changed, removed] = [0, 0, 0];
    for (let seed = 0; seed < 30; seed++) {
      const shape = shapeOf(kind, 20 + 3 * seed, seed);
      const fit = fitted(shape);
      squares += count(shape, 1);
      changed += fit.added + fit.removed;
      removed += fit.removed;
    }
    assert(changed < MOST_CHANGED[kind] * squares, `${changed} of ${squares} changed`);
    assert(removed < 0.02 * squares, `${removed} of ${squares} removed`);
  });
}

test("a shape that has a tour is left as it is", () => {
  const ring = drawn(20, 20, (row, col) => Math.min(row, col, 19 - row, 19 - col) < 6);
  for (const shape of [ring, ...[1, 5, 8, 9, 30].map((side) => drawn(side, side, () => true))]) {
    const { added, removed } = fitted(shape);
    assert.deepEqual([added, removed], [0, 0], `${shape.rows}`);
  }
});

test("a chessboard without two opposite corners takes two changes, as its colours demand", () => {
  const { added, removed } = fitted(drawn(8, 8, (row, col) => (row + col) % 14 > 0));
  assert.equal(added + removed, 2);
});

test("far parts are bridged by about a square a column, and a speck is dropped", () => {
  const { added, removed } = fitted(
    drawn(20, 60, (row, col) => (row < 10 && (col < 10 || col >= 50)) || (row === 19 && col === 30)),
  );
  assert.equal(removed, 1);
  assert(added >= 38 && added <= 48, `${added}`);
});

test("lines, lattices and every shape of 3x3 get a tour", () => {
  fitted(drawn(1, 60, () => true));
  fitted(drawn(60, 2, () => true));
  fitted(drawn(4, 40, () => true));
  fitted(drawn(40, 40, (row, col) => row === col));
  fitted(drawn(30, 30, (row, col) => (row + col) % 2));
  fitted(drawn(40, 40, (row, col) => row % 4 === 0 && col % 4 === 0));
  fitted(drawn(41, 41, (row, col) => row % 5 === 0 || col % 5 === 0));
  for (let bits = 1; bits < 512; bits++) fitted(drawn(3, 3, (row, col) => (bits >> (3 * row + col)) & 1));
});

test("where the solver gives up, the shape is made easier; with no tour, nothing is claimed", () => {
  const shape = shapeOf("strokes", 60, 1);
  const giveUp = (search) => solve({ ...search, maxSteps: 1 });
  let calls = 0;
  const eased = fitTour(shape, (search) => (calls++ === 0 ? giveUp(search) : solve(search)));
  assertTour(eased.problem, eased.tour.path());
  assert(eased.added > fitted(shape).added);
  assert.equal(fitTour(shape, giveUp), undefined);
});

function shapeIn(colourAt, size) {
  const data = new Uint8ClampedArray(4 * 400 * 400);
  for (let at = 0; at < 400 * 400; at++) data.set(colourAt(at % 400, Math.floor(at / 400)), 4 * at);
  const tones = tonesOf({ width: 400, height: 400, data });
  return silhouette(tones, { ...guessSettings(tones), size });
}
const grey = (level, alpha = 255) => [level, level, level, alpha];

test("a figure is told from its background and cut out, whatever their colours", () => {
  const isIn = (x, y) => x >= 100 && x < 300 && y >= 50 && y < 150 && (x < 200 || y < 100);
  for (const [figure, ground] of [
    [grey(0), grey(255)],
    [grey(255), grey(0)],
    [grey(200), grey(225)],
    [grey(255), grey(0, 0)],
    [grey(0), grey(0, 0)],
  ]) {
    const expected = drawn(10, 20, (row, col) => row < 5 || col < 10);
    assert.deepEqual(
      shapeIn((x, y) => (isIn(x, y) ? figure : ground), 20),
      expected,
    );
  }
  assert.throws(() => shapeIn(() => grey(90), 20), /blank/);
  assert.throws(() => shapeIn((x) => grey(x % 256, 0), 20), /blank/);
});

test("a stroke thinner than a square is kept", () => {
  const cross = shapeIn((x, y) => grey(x === 205 || y === 105 ? 0 : 255), 40);
  assert.deepEqual(
    cross,
    drawn(40, 40, (row, col) => row === 10 || col === 20),
  );
});

test("grain is not taken for strokes", () => {
  const isFigure = (x, y) => x < 20 || y < 20;
  const isGrain = (x, y) => x % 30 >= 27 && y % 30 >= 27;
  assert.deepEqual(
    shapeIn((x, y) => grey(isFigure(x, y) || isGrain(x, y) ? 0 : 255), 40),
    drawn(40, 40, (row, col) => row < 2 || col < 2),
  );
});
