// Puts functions that are alike near one another, which makes the packed wasm 2 kB smaller.

import { asNumber, CODE, numberAt, sectionAt } from "./sections.js";

/** Functions are alike if they share runs of this many bytes. */
const RUN = 6;
/** A run that is in more functions says nothing. */
const COMMON = 200;
/** The packer remembers about this many bytes. */
const MEMORY = 20_000;

/**
 * The module, with function names that sort in a good order, for binaryen's `--reorder-functions-by-name`.
 * @param {Buffer<ArrayBuffer>} wasm
 */
export function namedInOrder(wasm) {
  const imports = WebAssembly.Module.imports(new WebAssembly.Module(wasm)).filter(({ kind }) => kind === "function");
  const sized = (/** @type {number[] | Buffer} */ bytes) => [...asNumber(bytes.length), ...bytes];
  const ranks = ranksOf(bodiesOf(wasm));
  const names = ranks.flatMap((rank, at) => [...asNumber(imports.length + at), ...sized(Buffer.from(`${1e6 + rank}`))]);
  const section = [...sized(Buffer.from("name")), 1, ...sized([...asNumber(ranks.length), ...names])];
  return Buffer.concat([wasm, Buffer.from([0, ...sized(section)])]);
}

/** @param {Buffer} wasm */
function bodiesOf(wasm) {
  const count = numberAt(wasm, numberAt(wasm, sectionAt(wasm, CODE) + 1).end);
  let at = count.end;
  return Array.from({ length: count.value }, () => {
    const length = numberAt(wasm, at);
    at = length.end + length.value;
    return wasm.toString("latin1", length.end, at);
  });
}

/** Each next place goes to the function that is most like the latest few. @param {string[]} bodies */
function ranksOf(bodies) {
  const runs = bodies.map((body) => new Set(Array.from(body, (_, at) => body.slice(at, at + RUN))));
  /** @type {Map<string, number[]>} */
  const owners = new Map();
  for (const [index, own] of runs.entries()) {
    for (const run of own) (owners.get(run) ?? owners.set(run, []).get(run))?.push(index);
  }
  let likeness = bodies.map(() => 1e-9);
  const ranks = bodies.map(() => -1);
  for (const rank of bodies.keys()) {
    const next = likeness.indexOf(Math.max(...likeness));
    ranks[next] = rank;
    const fading = Math.exp(-bodies[next].length / MEMORY);
    likeness = likeness.map((value, index) => (ranks[index] < 0 ? value * fading : -Infinity));
    for (const run of runs[next]) {
      const sharers = owners.get(run) ?? [];
      for (const index of sharers.length < COMMON ? sharers : [])
        likeness[index] += 1 / sharers.length / (runs[index].size + 10);
    }
  }
  return ranks;
}
