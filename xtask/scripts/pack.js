// Compresses the wasm with `packer/`, which goes into the script beside it.

import { readFileSync } from "node:fs";
import { DATA, sectionAt } from "./sections.js";

/**
 * What `www/engine/unpack.js` reads.
 * @param {string} wasmFile
 * @param {string} packerFile
 */
export function packed(wasmFile, packerFile) {
  const [wasm, packer] = [wasmFile, packerFile].map((file) => readFileSync(file));
  /** @type {number[]} */
  const bytes = [];
  const imports = { bytes: { read() {}, write: (/** @type {number} */ byte) => bytes.push(byte) } };
  const { exports } = new WebAssembly.Instance(new WebAssembly.Module(packer), imports);
  const { begin, next, finish_packing } = /** @type {Record<string, Function>} */ (exports);
  const codeEnd = sectionAt(wasm, DATA);
  begin(true);
  for (const [at, byte] of wasm.entries()) next(at >= codeEnd, byte);
  finish_packing();
  return {
    packer: packer.toString("base64"),
    length: wasm.length,
    codeEnd,
    bytes: Buffer.from(bytes).toString("base64"),
  };
}
