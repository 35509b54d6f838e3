// Sorts the wasm's bytes by kind, which makes it compress a twelfth smaller. The build splits, and the page joins.
//
// Both walk the bytes in the same way, so any file comes back whole: a misread instruction only compresses less well.

const STREAMS = { opcodes: 0, reads: 1, writes: 2, offsets: 3, constants: 4, labels: 5, longs: 6 };
const COUNT = Object.keys(STREAMS).length;
/** Each stream's length comes first. */
const HEADER = 4 * COUNT;

/** The streams that each opcode's operands go to. */
const OPERANDS = Array.from({ length: 256 }, (_, opcode) => {
  const { opcodes, reads, writes, offsets, constants, labels, longs } = STREAMS;
  if (opcode === 0x20) return [reads]; // local.get
  if (opcode === 0x21 || opcode === 0x22) return [writes]; // local.set, local.tee
  if (opcode >= 0x28 && opcode <= 0x3e) return [opcodes, offsets]; // loads and stores
  if (opcode === 0x41) return [constants];
  if (opcode === 0x42) return [longs];
  if (opcode === 0x0c || opcode === 0x0d) return [labels]; // br, br_if
  return [0x02, 0x03, 0x04, 0x10, 0x23, 0x24, 0xfc, 0xfd].includes(opcode) ? [opcodes] : [];
});

/**
 * Asks for each byte in turn, naming the stream that it belongs to.
 * @type {(length: number, move: (stream: number, at: number) => number) => void}
 */
function walk(length, move) {
  for (let at = 0; at < length; ) {
    for (const stream of OPERANDS[move(STREAMS.opcodes, at++)]) {
      // An operand goes on for as long as its bytes have the top bit.
      while (at < length && move(stream, at++) >= 0x80);
    }
  }
}

/**
 * @param {Uint8Array} wasm
 * @param {number} codeEnd What follows is data, and stays as it is.
 */
export function split(wasm, codeEnd) {
  /** @type {number[][]} */
  const streams = Array.from({ length: COUNT }, () => []);
  walk(codeEnd, (stream, at) => {
    streams[stream].push(wasm[at]);
    return wasm[at];
  });
  const lengths = Uint32Array.from(streams, ({ length }) => length);
  return Uint8Array.from([...new Uint8Array(lengths.buffer), ...streams.flat(), ...wasm.subarray(codeEnd)]);
}

/** @param {Uint8Array} packed */
export function join(packed) {
  let codeEnd = 0;
  const cursors = new Uint32Array(packed.slice(0, HEADER).buffer).map((length) => {
    codeEnd += length;
    return HEADER + codeEnd - length;
  });
  const wasm = packed.slice(HEADER);
  walk(codeEnd, (stream, at) => {
    wasm[at] = packed[cursors[stream]++];
    return wasm[at];
  });
  return wasm;
}
