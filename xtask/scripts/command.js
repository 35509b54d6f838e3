// Bundles the `knights-tour` command, with the wasm inside, so that it needs only Node.

import { chmodSync, readFileSync } from "node:fs";
import { build } from "esbuild";
import { BOUND } from "./wasm.js";

const COMMAND = "dist/cli.js";

/**
 * A command starts often and is downloaded once, so its wasm is not packed.
 * @type {import("esbuild").Plugin}
 */
const plainWasm = {
  name: "plain-wasm",
  setup({ onLoad }) {
    const base64 = readFileSync(BOUND, "base64");
    onLoad({ filter: /engine.unpack\.js$/ }, () => ({
      contents: `export const unpackWasm = () => Buffer.from("${base64}", "base64");`,
    }));
  },
};

/** After `bundle`, which writes the worker's source as a module. */
export async function bundleCommand() {
  await build({
    entryPoints: ["cli/main.js"],
    outfile: COMMAND,
    bundle: true,
    plugins: [plainWasm],
    format: "esm",
    // As for the library: with the platform "node", a dependency's `require` would be left in a module.
    external: ["node:*"],
    target: "node20",
    logLevel: "warning",
  });
  chmodSync(COMMAND, 0o755);
}
