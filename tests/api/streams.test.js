import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { join, split } from "../../www/engine/streams.js";

test("any bytes come back whole from their streams, wherever the code ends", () => {
  const wasm = new Uint8Array(readFileSync("build/knights_tour_bg.wasm"));
  for (const codeEnd of [0, 1, 40_001, 40_002, wasm.length]) assert.deepEqual(join(split(wasm, codeEnd)), wasm);
});
