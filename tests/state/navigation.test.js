import assert from "node:assert/strict";
import { test } from "node:test";
import { toggleRacer } from "../../www/modes/race/racers.js";
import { setHole, setStart } from "../../www/state/edits.js";
import { switchMode } from "../../www/state/navigation.js";
import { after, stateOf } from "./figure.js";

const to = (mode) => (state) => switchMode(state, mode);
const MODES = ["solve", "play", "verify", "moves", "race", "starts", "count"];

test("every mode is as it was left, after a visit to any two others", () => {
  const queries = [
    "size=6&start=1,1&holes=3,3&method=warnsdorff&ties=roth",
    "size=5&mistake=no-undo",
    "size=6&prefix=0,0 2,1",
    "mode=play&size=5&start=0,0&prefix=0,0 2,1 3,3",
    "mode=verify&size=8&tour=a1 b3",
    "mode=compare&size=5&method=dfs lookahead warnsdorff",
    "mode=compare&view=moves&size=5&table=not one",
    "mode=count&size=6&closed",
  ];
  for (const query of queries) {
    const first = stateOf(query);
    for (const [one, other] of MODES.flatMap((one) => MODES.map((other) => [one, other]))) {
      const { search, mode, attributes } = after(first, to(one), to(other), to(first.mode));
      const start = search.start ?? search.prefix?.[0];
      const expected = { start: first.search.prefix?.[0], ...first.search };
      assert.deepEqual(
        [mode, { ...search, start }, attributes.tour, attributes.table],
        [first.mode, expected, first.attributes.tour, first.attributes.table],
        `${query} by ${one} and ${other}`,
      );
    }
  }
});

test("a game's moves, a paste and the race's methods stay out of Solve", () => {
  assert.deepEqual(after(stateOf("mode=play&size=5&prefix=0,0 2,1"), to("solve")).search.prefix, undefined);
  assert.equal(after(stateOf("mode=verify&tour=a1 b3"), to("solve")).mode, "solve");
  const raced = after(stateOf("method=greedy"), to("race"), (state) => toggleRacer(state, "dfs"));
  assert.deepEqual([raced.methods, after(raced, to("solve")).methods], [["greedy", "warnsdorff", "dfs"], ["greedy"]]);
});

test("a game that was aside is fitted to the board that it returns to", () => {
  const game = stateOf("mode=play&size=6&prefix=0,0 2,1 4,2");
  const holed = after(game, to("solve"), (state) => setHole(state, [4, 2], true));
  assert.equal(after(holed, to("play")).attributes.prefix, "0,0 2,1");
  assert.match(to("play")(holed).notice, /1 move/);
});

test("Count opens on a board that it can count, and gives the other back", () => {
  const counting = after(stateOf("start=2,2"), to("count"));
  assert.deepEqual([counting.search, stateOf("mode=count").search.rows], [{ rows: 5, cols: 5 }, 5]);
  assert.deepEqual(after(counting, to("solve")).search, { rows: 8, cols: 8, start: [2, 2] });
  assert.deepEqual(
    [after(stateOf("size=6"), to("count")).search.rows, stateOf("mode=count&closed").search.rows],
    [6, 8],
  );
});

test("a game that a hole cut short returns, to the game alone, when the hole goes", () => {
  const hole = (isHole) => (state) => setHole(state, [2, 1], isHole);
  const cut = after(stateOf("mode=play&size=6&prefix=0,0 2,1 4,2"), to("solve"), hole(true), to("play"));
  assert.equal(after(cut, hole(false)).attributes.prefix, "0,0 2,1 4,2");
  assert.equal(after(cut, to("solve"), hole(false)).attributes.prefix, undefined);
  assert.equal(after(cut, to("solve"), hole(false), to("play")).attributes.prefix, "0,0 2,1 4,2");
});

test("a mode returns to its step, unless the question has changed meanwhile", () => {
  const stopped = stateOf("size=6&method=dfs&step=21&stop=90");
  for (const other of MODES) {
    const { step, stop } = after(stopped, to(other), to("solve"));
    assert.deepEqual([step, stop], [21, 90], other);
  }
  assert.equal(after(stopped, to("play"), (state) => setHole(state, [3, 3], true), to("solve")).stop, null);
});

test("a start that is picked in Solve is no part of a puzzle", () => {
  const puzzle = stateOf("mode=play&size=6&clues=2:2,3 7:4,0&entries=8:5,2&next=6");
  const back = after(
    puzzle,
    (state) => switchMode(state, "solve"),
    (state) => setStart(state, "0,0"),
    (state) => switchMode(state, "play"),
  );
  assert.deepEqual([back.mode, back.search, back.entries, back.next], ["puzzle", puzzle.search, puzzle.entries, 6]);
});
