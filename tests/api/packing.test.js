import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { unpackWasm } from "../../www/engine/unpack.js";

test("the packed wasm comes back byte for byte", async () => {
  assert(readFileSync(new URL("../../build/knights_tour_bg.wasm", import.meta.url)).equals(await unpackWasm()));
});
