// Rust to wasm, and wasm to its glue and its compressed form, in `build/`.

import { readFileSync, statSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { split } from "../../www/engine/streams.js";
import { run } from "./run.js";
import { TARGET } from "./setup.js";

const COMPILED = `target/${TARGET}/wasm/knights_tour.wasm`;
const SPLIT = "build/knights_tour.streams";
const BOUND = "build/knights_tour_bg.wasm";
/** `QUICK=1` leaves out binaryen, which takes long and only saves bytes. */
const IS_QUICK = Boolean(process.env.QUICK);
export const COMPRESSED = `build/knights_tour${IS_QUICK ? ".quick" : ""}.wasm.lzma`;

const RUSTFLAGS = [
  // Enough inlining to keep `opt-level = "z"` fast. The hot loops ask for more themselves.
  "-Cllvm-args=-inline-threshold=20",
  "-Cllvm-args=-inlinehint-threshold=40",
  // This rewrites loops for a processor's registers, which the browser's own compiler does again.
  "-Cllvm-args=-disable-lsr",
  // No faster, but a kilobyte smaller; every browser that the widget runs in has it.
  "-Ctarget-feature=+simd128",
  // Panic messages would otherwise carry the builder's home folder.
  `--remap-path-prefix=${process.env.CARGO_HOME ?? join(homedir(), ".cargo")}=`,
];
const BINARYEN = [
  ...["-Oz", "-Oz", "--zero-filled-memory", "--low-memory-unused", "--strip-target-features"],
  // These three make the module smaller, but its compressed form larger.
  ...["--one-caller-inline-max-function-size=0", "--skip-pass=local-cse", "--skip-pass=merge-similar-functions"],
];
const FEATURES = ["bulk-memory", "multivalue", "nontrapping-float-to-int", "reference-types", "sign-ext", "simd"];

/** @param {string} path */
const changed = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

export function buildWasm() {
  const flags = `--config=target.${TARGET}.rustflags=${JSON.stringify(RUSTFLAGS)}`;
  run(
    "cargo",
    "rustc",
    "--locked",
    "--crate-type=cdylib",
    "--profile=wasm",
    `--target=${TARGET}`,
    "--target-dir=target",
    flags,
  );
  const inputs = [
    COMPILED,
    "xtask/src/main.rs",
    "xtask/src/names.rs",
    "xtask/src/panics.rs",
    "www/engine/streams.js",
    fileURLToPath(import.meta.url),
  ];
  if (inputs.every((input) => changed(input) < changed(COMPRESSED))) return;
  const xtask = ["run", "--locked", "--quiet", "--package=xtask", "--"];
  run("cargo", ...xtask, "bind", COMPILED, "build");
  const features = FEATURES.map((feature) => `--enable-${feature}`);
  if (!IS_QUICK)
    run(process.execPath, "node_modules/binaryen/bin/wasm-opt", BOUND, ...features, ...BINARYEN, "-o", BOUND);
  const wasm = readFileSync(BOUND);
  writeFileSync(SPLIT, split(wasm, endOfCode(wasm)));
  run("cargo", ...xtask, "compress", SPLIT, COMPRESSED);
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
