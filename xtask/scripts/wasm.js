// Rust to wasm, and wasm to its glue and its compressed form, in `build/`.

import { readFileSync, statSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { namedInOrder } from "./order.js";
import { packed } from "./pack.js";
import { run } from "./run.js";
import { TARGET } from "./setup.js";

const COMPILED = `target/${TARGET}/wasm/knights_tour.wasm`;
const PACKER = `target/${TARGET}/packer/packer.wasm`;
export const BOUND = "build/knights_tour_bg.wasm";
/** `QUICK=1` leaves out binaryen, which takes long and only saves bytes. */
const IS_QUICK = Boolean(process.env.QUICK);
const PACKED = "build/packed.js";
/** Says which kind of build made what is in `build/`. */
const STAMP = `build/${IS_QUICK ? "quick" : "full"}.stamp`;

/** The packer needs it, and it makes the solver a kilobyte smaller. Every browser that the widget runs in has it. */
const SIMD = "-Ctarget-feature=+simd128";
/** Panic messages would otherwise carry the builder's home folder. */
const PATHS = `--remap-path-prefix=${process.env.CARGO_HOME ?? join(homedir(), ".cargo")}=`;
const RUSTFLAGS = [
  // Enough inlining to keep `opt-level = "z"` fast. The hot loops ask for more themselves.
  "-Cllvm-args=-inline-threshold=20",
  "-Cllvm-args=-inlinehint-threshold=40",
  // This rewrites loops for a processor's registers, which the browser's own compiler does again.
  "-Cllvm-args=-disable-lsr",
  // For `xtask/src/constants.rs`.
  "-Clink-arg=--no-merge-data-segments",
  SIMD,
  PATHS,
];
const BINARYEN = [
  ...["-Oz", "-Oz", "--zero-filled-memory", "--low-memory-unused", "--strip-target-features"],
  // These three make the module smaller, but its compressed form larger.
  ...["--one-caller-inline-max-function-size=0", "--skip-pass=local-cse", "--skip-pass=merge-similar-functions"],
];
const FEATURES = ["bulk-memory", "multivalue", "nontrapping-float-to-int", "reference-types", "sign-ext", "simd"];

/** @param {string} path */
const changed = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

/** @type {(profile: string, flags: string[], ...more: string[]) => void} */
function compile(profile, flags, ...more) {
  const config = `--config=target.${TARGET}.rustflags=${JSON.stringify(flags)}`;
  run(
    "cargo",
    "rustc",
    "--locked",
    `--profile=${profile}`,
    `--target=${TARGET}`,
    "--target-dir=target",
    config,
    ...more,
  );
}

/** @param {string[]} passes */
function optimise(passes) {
  const features = FEATURES.map((feature) => `--enable-${feature}`);
  run(process.execPath, "node_modules/binaryen/bin/wasm-opt", BOUND, ...features, ...passes, "-o", BOUND);
}

export function buildWasm() {
  compile("wasm", RUSTFLAGS, "--crate-type=cdylib", `--features=talc${IS_QUICK ? ",console_error_panic_hook" : ""}`);
  compile("packer", [SIMD, PATHS], "--package=packer");
  const steps = [
    "src/constants.rs",
    "src/main.rs",
    "src/names.rs",
    "src/panics.rs",
    "scripts/order.js",
    "scripts/pack.js",
    "scripts/wasm.js",
  ];
  const inputs = [COMPILED, PACKER, PACKED, ...steps.map((file) => `xtask/${file}`)];
  if (inputs.every((input) => changed(input) > 0 && changed(input) <= changed(STAMP))) return;
  run("cargo", "run", "--locked", "--quiet", "--package=xtask", "--", COMPILED, "build");
  if (!IS_QUICK) {
    optimise(BINARYEN);
    writeFileSync(BOUND, namedInOrder(readFileSync(BOUND)));
    optimise(["--reorder-functions-by-name", "--coalesce-locals", "--reorder-locals"]);
  }
  writeFileSync(PACKED, `export default ${JSON.stringify(packed(BOUND, PACKER))};\n`);
  writeFileSync(STAMP, "");
}
