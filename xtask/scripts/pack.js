// Compresses the wasm with `packer/`, which goes into the script beside it.

import { readFileSync } from "node:fs";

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
  const codeEnd = endOfCode(wasm);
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

/** After eight bytes of header, each section is its id, its length in groups of seven bits, and its contents. @param {Buffer} wasm */
function endOfCode(wasm) {
  const DATA_SECTION = 11;
  let at = 8;
  while (wasm[at] !== DATA_SECTION) {
    const groups = wasm.subarray(at + 1).findIndex((byte) => byte < 0x80) + 1;
    const length = wasm.subarray(at + 1, at + 1 + groups).reduceRight((sum, byte) => sum * 0x80 + (byte & 0x7f), 0);
    at += 1 + groups + length;
  }
  return at;
}
