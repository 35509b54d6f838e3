import assert from "node:assert/strict";
import { test } from "node:test";
import { init, puzzle, solve, verify } from "../../dist/index.js";
import { load } from "../../www/engine/load.js";
import { hint } from "../../www/engine/puzzles.js";
import { assertTour, isJump } from "../judge.js";

await Promise.all([init(), load()]);

/** Every tour that fits the clues, by plain backtracking. */
function solutions(problem) {
  const { rows, cols, holes = [], closed, clues } = problem;
  const squares = Array.from({ length: rows * cols }, (_, at) => [Math.floor(at / cols), at % cols]).filter(
    (square) => !holes.map(String).includes(`${square}`),
  );
  const moves = new Map(squares.map((from) => [from, squares.filter((to) => isJump(problem, from, to))]));
  const given = new Map(clues.map(([step, at]) => [step, squares.find((square) => `${square}` === `${at}`)]));
  const taken = new Set(given.values());
  const [found, path] = [[], []];
  (function extend(options) {
    if (path.length === squares.length) return (!closed || options.includes(path[0])) && found.push([...path]);
    for (const square of options) {
      if (given.has(path.length) ? given.get(path.length) !== square : taken.has(square) || path.includes(square))
        continue;
      path.push(square);
      extend(moves.get(square));
      path.pop();
    }
  })(squares);
  return found;
}

const BOARDS = [{ rows: 5 }, { rows: 4, cols: 5 }, { rows: 5, cols: 6, closed: true }, { rows: 5, holes: [[0, 0]] }];
const DIFFICULTIES = ["easy", "medium", "hard"];

test("a puzzle has exactly one solution, and every hint is a step of it", () => {
  for (const board of [...BOARDS, { rows: 4, piece: [0, 1] }]) {
    for (const [seed, difficulty] of [...DIFFICULTIES, ...DIFFICULTIES].entries()) {
      const made = puzzle({ ...board, seed, difficulty });
      const [path, ...others] = solutions(made);
      assert.deepEqual([solve(made).tour.path(), others], [path, []], JSON.stringify(made));
      for (let next = hint(made); next; next = hint(made)) {
        const claimed = next.rule === "open" ? next.squares : next.squares.slice(0, 1);
        assert(claimed.map(String).includes(`${path[next.step]}`), JSON.stringify([made, next]));
        made.clues.push([next.step, path[next.step]]);
      }
      assert.equal(made.clues.length, path.length);
    }
  }
});

test("the difficulty is the hardest reasoning that the hints need", () => {
  const level = { glance: 0, "only-square": 1, "only-step": 1, trial: 2, open: 2 };
  for (const [expected, difficulty] of DIFFICULTIES.entries()) {
    for (const seed of [1, 2, 3]) {
      const made = puzzle({ rows: 6, seed, difficulty });
      const { tour } = solve(made);
      let hardest = 0;
      for (let next = hint(made); next; next = hint(made)) {
        hardest = Math.max(hardest, level[next.rule]);
        made.clues.push([next.step, tour.squareAt(next.step)]);
      }
      assert.equal(hardest, expected, `${difficulty} ${seed}`);
    }
  }
});

test("a seed fixes the puzzle", () => {
  assert.deepEqual(puzzle({ rows: 8, seed: 7 }), puzzle({ rows: 8, cols: 8, seed: 7, difficulty: "medium" }));
  assert.notDeepEqual(puzzle({ rows: 8, seed: 7 }), puzzle({ rows: 8, seed: 8 }));
  assertTour({ rows: 8 }, solve(puzzle({ rows: 8 })).tour.path());
});

test("what makes no puzzle is refused by name", () => {
  assert.throws(() => puzzle({ rows: 4 }), /no tour/);
  assert.throws(() => puzzle({ rows: 17 }), /256/);
  assert.throws(() => puzzle({ rows: 5, difficulty: "evil" }), { field: "difficulty" });
  assert.throws(() => puzzle({ rows: 6, symmetry: "half-turn" }), /symmetry/);
});

test("a puzzle reads the same however it is typed, and no bug is blamed for it", () => {
  const lines = (cell, join) => (grid) => grid.map((row) => join(row.map(cell))).join("\r\n");
  const marked = (blank, separator) =>
    lines(
      (cell) => cell || blank,
      (row) => row.join(separator),
    );
  const barred = lines(
    (cell) => `${cell}`.padStart(2),
    (row) => `| ${row.join(" | ")} |`,
  );
  const rule = `|${"---|".repeat(6)}`;
  const styles = [
    ...[".", "0", "*", "-", "_", "o", "..."].map((blank) => marked(blank, " ")),
    ...[",", ", ", ";", "\t"].map((separator) => marked("", separator)),
    lines(
      (cell) => `"${cell}"`,
      (row) => row.join(),
    ),
    lines(
      (cell) => `[${`${cell}`.padStart(2)}]`,
      (row) => row.join(""),
    ),
    (grid) => JSON.stringify(grid).replaceAll("],", "],\n"),
    barred,
    (grid) => barred(grid).replace("\r\n", `\r\n${rule}\r\n`),
    (grid) => `${barred([Array(6).fill("")])}\n${rule}\n${barred(grid)}`,
  ];
  for (let seed = 0; seed < 30; seed++) {
    const { clues } = puzzle({ rows: 6, seed });
    const grid = Array.from({ length: 6 }, () => Array(6).fill(""));
    for (const [step, [row, col]] of clues) grid[row][col] = step + 1;
    for (const text of styles.map((style) => `Puzzle\r\n${style(grid)}\r\n`)) {
      const reports = verify(text).map(({ rows, cols, path, passed, hints }) => [rows, cols, path, passed, hints]);
      assert.deepEqual(reports, [[6, 6, clues.map(([, square]) => square), false, []]], text);
    }
  }
});

test("a right claim of no tour names what it was held to", () => {
  const summary = (assignment) => verify("No solution", assignment)[0].summary;
  assert.match(summary({ rows: 8, symmetry: "quarter-turn" }), /no such symmetric tour/);
  assert.match(summary({ rows: 8, piece: "zebra" }), /no tour by the zebra/);
  assert.match(summary({ rows: 5, clues: [[0, [0, 1]]] }), /that meets the assignment/);
});
