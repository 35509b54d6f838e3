// Starts the one wasm instance.

import { instantiate } from "../../build/knights_tour.js";
import { unpackWasm } from "./unpack.js";

/** @type {Promise<WebAssembly.Module> | undefined} */
let loading;
export let isLoaded = false;

/** Resolves to the compiled module, which workers instantiate for themselves. */
export function load() {
  loading ??= compile();
  return loading;
}

async function compile() {
  const module = await WebAssembly.compile(await unpackWasm());
  await instantiate(module);
  isLoaded = true;
  return module;
}

export function requireLoaded() {
  if (!isLoaded) throw new Error("The solver is not loaded yet: call `await init()` first.");
}
