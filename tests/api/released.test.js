import assert from "node:assert/strict";
import { test } from "node:test";
import * as api from "../../dist/index.js";
import { ATTRIBUTES } from "../../www/state/attributes.js";
import { data } from "../judge.js";

const released = data("released.json");
await api.init();

test("every released name still exists", () => {
  const today = { functions: Object.keys(api), methods: api.methods().map(({ id }) => id), attributes: ATTRIBUTES };
  for (const [kind, names] of Object.entries(today))
    assert.deepEqual(
      [...released[kind], ...released.added[kind]].filter((name) => !names.includes(name)),
      [],
    );
});

// The Rust tests hold the native build to the same tours.
test("a seed gives the tour it gave", () => {
  for (const { search, path } of [...released.seeded, ...released.added.seeded])
    assert.deepEqual(api.solve(search).tour.path(), path);
  for (const { options, clues } of released.added.puzzles) assert.deepEqual(api.puzzle(options).clues, clues);
});

test("exported tours open whole", () => {
  for (const { texts, assignment, path } of released.exports) {
    for (const text of texts) {
      const [report] = api.verify(text, assignment);
      assert.deepEqual([report.path.join(" "), report.faults], [path, []], text);
    }
  }
});
