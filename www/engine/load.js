// Starts the one wasm instance. The build embeds it as xz, which is a fifth smaller than gzip.

import xz from "xz-decompress";
import instantiate from "../../build/knights_tour.js";
import base64 from "../../build/wasm-bytes.js";

/** @type {Promise<WebAssembly.Module> | undefined} */
let loading;
export let isLoaded = false;

/** Resolves to the compiled module, which workers instantiate for themselves. */
export function load() {
  loading ??= compile();
  return loading;
}

async function compile() {
  const text = atob(base64);
  const compressed = new Uint8Array(text.length).map((_, at) => text.charCodeAt(at));
  const bytes = new xz.XzReadableStream(new Blob([compressed]).stream());
  const module = await WebAssembly.compile(await new Response(bytes).arrayBuffer());
  await instantiate({ module_or_path: module });
  isLoaded = true;
  return module;
}

export function requireLoaded() {
  if (!isLoaded) throw new Error("The solver is not loaded yet: call `await init()` first.");
}
