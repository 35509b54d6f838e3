// Bundles `www/` with the wasm, the styles and the worker's source inside.

import { readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { COMPRESSED } from "./wasm.js";

/** @type {import("esbuild").BuildOptions} */
const COMMON = { bundle: true, minify: true, target: "es2022", charset: "ascii", logLevel: "warning" };

/** The worker's source repeats what `threads.js` imports, and gzip sees a repeat only within 32 kB. */
const SCRIPT = `import "./www/engine/workers/threads.js"; import "./www/element/script.js";`;

/** @type {import("esbuild").Plugin} */
const stylesAsText = {
  name: "styles-as-text",
  setup({ onLoad }) {
    onLoad({ filter: /\.css$/ }, async ({ path }) => {
      const { outputFiles } = await build({ ...COMMON, entryPoints: [path], target: "chrome110", write: false });
      return { contents: outputFiles[0].text, loader: "text" };
    });
  },
};

/**
 * lit's Node build works in browsers too, and can be imported where there is no DOM.
 * @type {import("esbuild").Plugin}
 */
const litForServers = {
  name: "lit-for-servers",
  setup({ onResolve }) {
    onResolve({ filter: /^lit-html/ }, ({ path }) => ({ path: fileURLToPath(import.meta.resolve(path)) }));
  },
};

/**
 * As real modules, so that Node can import `www/engine` with no bundler.
 * @type {(name: string, text: string) => void}
 */
const writeModule = (name, text) => writeFileSync(`build/${name}.js`, `export default ${JSON.stringify(text)};\n`);

export async function bundle() {
  const worker = await build({ ...COMMON, entryPoints: ["www/engine/workers/worker.js"], write: false });
  writeModule("worker-source", worker.outputFiles[0].text);
  writeModule("wasm-bytes", readFileSync(COMPRESSED, "base64"));
  await Promise.all([
    build({
      ...COMMON,
      plugins: [stylesAsText],
      stdin: { contents: SCRIPT, resolveDir: "." },
      outfile: "dist/knights-tour.js",
      // A classic script learns its address from the document.
      define: { "import.meta.url": "undefined" },
    }),
    build({
      ...COMMON,
      plugins: [stylesAsText, litForServers],
      outdir: "dist",
      entryPoints: { index: "www/engine/index.js", element: "www/element/register.js" },
      format: "esm",
      // Node prints the line that threw above an error, and a stack is of little use without names.
      minify: false,
      splitting: true,
      chunkNames: "engine",
    }),
    build({
      ...COMMON,
      entryPoints: ["playground.js", "embed.js", "learn.js", "site.css"].map((name) => `www/site/${name}`),
      outdir: "dist",
    }),
    build({ ...COMMON, entryPoints: ["www/site/gif.js"], globalName: "knightsTourGif", outdir: "dist" }),
  ]);
  makeScriptInlinable();
}

/** So that the script can be pasted between script tags, and the playground can do that even from `file://`. */
function makeScriptInlinable() {
  // esbuild escapes a closing script tag, but not the comment opener that would hide the real one.
  const script = readFileSync("dist/knights-tour.js", "utf8").replaceAll("<!--", "\\x3C!--");
  writeFileSync("dist/knights-tour.js", script);
  writeFileSync("dist/script-text.js", `knightsTourScriptText = ${JSON.stringify(script)};\n`);
}
