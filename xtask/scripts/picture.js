// Writes `dist/picture.js`, which turns a picture into a board. The playground loads it on first use.

import { build } from "esbuild";

/** @param {import("esbuild").BuildOptions} common */
export async function bundlePicture(common) {
  const { outputFiles = [] } = await build({
    ...common,
    entryPoints: ["www/site/picture/worker.js"],
    define: { "import.meta.url": "undefined" },
    write: false,
  });
  await build({
    ...common,
    entryPoints: { picture: "www/site/picture/index.js" },
    globalName: "knightsTourPicture",
    define: { WORKER_SOURCE: JSON.stringify(outputFiles[0].text) },
    outdir: "dist",
  });
}
