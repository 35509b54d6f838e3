import assert from "node:assert/strict";
import { test } from "node:test";
import { count, feasibility, init, shortestWalk, solve, tours, trace, verify } from "../../dist/index.js";

assert.throws(() => solve({ rows: 5 }), /await init\(\)/);
await init();

const KNIGHT = [
  [2, 1],
  [1, 2],
  [-1, 2],
  [-2, 1],
  [-2, -1],
  [-1, -2],
  [1, -2],
];

const PROBLEMS = [
  [{ rows: 0 }, /rows.*0/],
  [{ rows: 5.5 }, /rows.*5\.5/],
  [{ rows: 2 ** 32 + 8 }, /rows.*4,?294,?967,?304/],
  [{ rows: "8" }, /rows.*"8"/],
  [{ rows: 8, cols: NaN }, /cols.*NaN/],
  [{ rows: 1_000_001 }, /1,000,000/],
  [{}, /rows/],
  [null, /null/],
  [{ rows: 8, start: [8, 0] }, /start.*\(8,0\)/],
  [{ rows: 8, start: [-1, 0] }, /start.*-1/],
  [{ rows: 8, start: "a1" }, /start.*a1/],
  [{ rows: 8, strat: [0, 0] }, /strat/],
  [{ rows: 8, wrap: "sphere" }, /wrap.*sphere.*torus/],
  [{ rows: 8, closed: "no" }, /closed.*no/],
  [{ rows: 8, holes: [[2, 2]], start: [2, 2] }, /\(2,2\).*hole/],
  [
    {
      rows: 8,
      prefix: [
        [0, 0],
        [1, 1],
      ],
    },
    /prefix.*\(1,1\)/,
  ],
];

const SEARCHES = [
  [{ method: "warnsdorf" }, /method.*warnsdorf.*warnsdorff/],
  [{ ties: "first" }, /ties.*first.*pohl/],
  [{ moveOrder: [...KNIGHT, [3, 1]] }, /moveOrder.*\(3,1\)/],
  [{ moveOrder: KNIGHT }, /moveOrder/],
  [{ seed: -1 }, /seed.*-1/],
  [{ maxSteps: 1.5 }, /maxSteps.*1\.5/],
  [{ rows: 1001, method: "dfs" }, /1,000,000/],
  [{ rows: 1001, wrap: "torus" }, /1,000,000/],
  [{ method: "permutations" }, /permutations.*12/],
  [{ method: "bitmask-dp" }, /bitmask-dp.*36/],
  [{ method: "divide-and-conquer", holes: [[0, 0]] }, /divide-and-conquer/],
];

const isRefusal = (cause) => (error) => {
  assert.equal(error.constructor, Error);
  assert.match(error.message, cause);
  assert.equal(solve({ rows: 5 }).status, "found");
  return true;
};

test("every function names what is wrong with a problem", async () => {
  for (const [problem, cause] of PROBLEMS) {
    for (const call of [solve, trace, feasibility, tours, shortestWalk])
      assert.throws(() => call(problem), isRefusal(cause));
    await assert.rejects(count(problem), isRefusal(cause));
  }
});

test("a bad option or a passed limit is named", () => {
  for (const [search, cause] of SEARCHES) {
    for (const call of [solve, trace]) assert.throws(() => call({ rows: 8, ...search }), isRefusal(cause));
  }
});

test("results refuse bad arguments, and stay usable", async () => {
  const [small, huge, steps] = [solve({ rows: 5 }).tour, solve({ rows: 10_001 }).tour, trace({ rows: 5 })];
  const calls = [
    [() => small.squareAt(25), /25/],
    [() => small.stepAt([5, 0]), /\(5,0\)/],
    [() => small.format("pdf"), /pdf.*csv/],
    [() => small.format("grid", { numbering: 2 }), /numbering.*2/],
    [() => small.format("grid", { base: 1 }), /base/],
    [() => huge.numbers(), /100,000,000/],
    [() => huge.matrix(), /4,000,000/],
    [() => huge.path(), /4,000,000/],
    [() => huge.format("csv"), /4,000,000/],
    [() => steps.seek(-1), /-1/],
    [() => steps.advance(NaN), /NaN/],
    [() => verify(42), /input.*42/],
    [() => verify([[0, NaN]]), /NaN/],
    [() => verify("hello"), /No tour/],
    [() => verify("0 ".repeat(9e6)), /16 MB/],
    [() => verify("0", { size: 5 }), /size/],
  ];
  for (const [call, cause] of calls) assert.throws(call, isRefusal(cause));
  assert.deepEqual([small.path().length, steps.advance(3)], [25, 3]);
  await assert.rejects(count({ rows: 5 }, { workers: -1 }), isRefusal(/workers.*-1/));
  await assert.rejects(count({ rows: 5 }, { worker: 1 }), isRefusal(/worker/));
  await assert.rejects(count({ rows: 5 }, { method: "guess" }), isRefusal(/guess.*frontier/));
  await assert.rejects(count({ rows: 12, closed: true }), isRefusal(/limit|at most/));
});
