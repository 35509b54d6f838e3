// Bundles `www/` with the wasm, the styles and the worker's source inside.

import { writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { minify } from "terser";
import { bundlePicture } from "./picture.js";

/** @type {import("esbuild").BuildOptions} */
const COMMON = { bundle: true, minify: true, target: "es2022", charset: "ascii", logLevel: "warning" };

/** The worker's source repeats what `threads.js` imports, and gzip sees a repeat only within 32 kB. */
const SCRIPT = `import "./www/engine/workers/threads.js"; import "./www/element/script.js";`;

/** The same names in the worker and in the script, so that gzip sees the repeat. Common letters come first. */
const LETTERS = "etnriosacludhfpmgvbywxkETNRIOSACLUDHFPMGVBYWXKjqzJQZ";
/** @type {(index: number) => string} */
const nameAt = (index) =>
  LETTERS[index % LETTERS.length] + (index < LETTERS.length ? "" : nameAt(Math.floor(index / LETTERS.length) - 1));

/**
 * Slow, and worth 3 kB. Terser also escapes what would end a script tag early, so the script can be pasted into one.
 * @param {import("esbuild").BuildResult} bundled
 */
async function minifyFurther({ outputFiles = [] }) {
  const { code = "" } = await minify(outputFiles[0].text, {
    ecma: 2020,
    compress: { passes: 2 },
    mangle: { nth_identifier: { get: nameAt } },
    format: { ascii_only: true },
  });
  // Neither minifier touches the text of a tagged template. Its indents mean nothing to HTML,
  // and a page may declare any encoding.
  return code
    .replace(/\n +/g, "\n")
    .replace(/\P{ASCII}/gu, (character) => `\\u{${character.codePointAt(0)?.toString(16)}}`);
}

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

export async function bundle() {
  const worker = await build({ ...COMMON, entryPoints: ["www/engine/workers/worker.js"], write: false });
  // As a real module, so that Node can import `www/engine` with no bundler.
  writeFileSync("build/worker-source.js", `export default ${JSON.stringify(await minifyFurther(worker))};\n`);
  const [script] = await Promise.all([
    build({
      ...COMMON,
      plugins: [stylesAsText],
      stdin: { contents: SCRIPT, resolveDir: "." },
      write: false,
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
    bundlePicture(COMMON),
  ]);
  const text = await minifyFurther(script);
  writeFileSync("dist/knights-tour.js", text);
  // The playground can load this even from `file://`, where it cannot fetch.
  writeFileSync("dist/script-text.js", `knightsTourScriptText = ${JSON.stringify(text)};\n`);
}
