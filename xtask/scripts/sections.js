// As much of the wasm format as packing needs. After eight bytes of header, each section is its id and then its
// contents, led by their length. Numbers are written seven bits to a byte.

export const CODE = 10;
export const DATA = 11;

/** @type {(wasm: Buffer, at: number) => { value: number, end: number }} */
export function numberAt(wasm, at) {
  const end = at + wasm.subarray(at).findIndex((byte) => byte < 0x80) + 1;
  return { value: wasm.subarray(at, end).reduceRight((sum, byte) => sum * 0x80 + (byte & 0x7f), 0), end };
}

/** @type {(value: number) => number[]} */
export const asNumber = (value) => (value < 0x80 ? [value] : [(value & 0x7f) | 0x80, ...asNumber(value >> 7)]);

/** @type {(wasm: Buffer, id: number) => number} */
export function sectionAt(wasm, id) {
  let at = 8;
  while (wasm[at] !== id) {
    const length = numberAt(wasm, at + 1);
    at = length.end + length.value;
  }
  return at;
}
