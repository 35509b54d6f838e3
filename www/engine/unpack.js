// The solver's wasm, from the form that `packer/` gives it in the script.

import packed from "../../build/packed.js";

/** About 20 ms of work. */
const SLICE = 32_768;

/** @param {string} base64 */
function bytesOf(base64) {
  const text = atob(base64);
  return new Uint8Array(text.length).map((_, at) => text.charCodeAt(at));
}

/** Lets the page breathe. A timer would wait for a second in a hidden tab. */
function pause() {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(null);
  return new Promise((resolve) => {
    port1.onmessage = () => resolve(port1.close());
  });
}

export async function unpackWasm() {
  const bytes = bytesOf(packed.bytes);
  let read = 0;
  const imports = { bytes: { read: () => bytes[read++], write() {} } };
  const { instance } = await WebAssembly.instantiate(bytesOf(packed.packer), imports);
  const { begin, next } = /** @type {Record<string, Function>} */ (instance.exports);
  const wasm = new Uint8Array(packed.length);
  const fill = (/** @type {number} */ from) => {
    for (let at = from; at < Math.min(from + SLICE, wasm.length); at++) wasm[at] = next(at >= packed.codeEnd, 0);
  };
  begin(false);
  for (let from = 0; from < wasm.length; from += SLICE) {
    fill(from);
    await pause();
  }
  return wasm;
}
