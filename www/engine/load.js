// Starts the one wasm instance. The build embeds it in streams and as LZMA, a quarter smaller than gzip.

import lzma from "js-lzma";
import instantiate from "../../build/knights_tour.js";
import base64 from "../../build/wasm-bytes.js";
import { join } from "./streams.js";

/** @type {Promise<WebAssembly.Module> | undefined} */
let loading;
export let isLoaded = false;

/** Resolves to the compiled module, which workers instantiate for themselves. */
export function load() {
  loading ??= compile();
  return loading;
}

async function compile() {
  const module = await WebAssembly.compile(join(decompressed(atob(base64))));
  await instantiate({ module_or_path: module });
  isLoaded = true;
  return module;
}

/** @param {string} text A character for each byte. */
function decompressed(text) {
  /** @type {number[]} */
  const bytes = [];
  let read = 0;
  lzma.decompressFile({ readByte: () => text.charCodeAt(read++) }, { writeByte: (byte) => bytes.push(byte) });
  return new Uint8Array(bytes);
}

export function requireLoaded() {
  if (!isLoaded) throw new Error("The solver is not loaded yet: call `await init()` first.");
}
