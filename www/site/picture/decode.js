// A file's pixels.

/** @import { Tasks } from "./jobs.js" */

import { pixelsOf } from "./pixels.js";

const MAX_MB = 50;
/** An SVG is drawn on the page's own thread. */
const MAX_SVG_MB = 2;

/** @param {File} file */
async function decodeOnPage(file) {
  const image = new Image();
  image.src = URL.createObjectURL(file);
  try {
    await image.decode();
    // An SVG need not state a size.
    const natural = { width: image.naturalWidth || 300, height: image.naturalHeight || 300 };
    return pixelsOf(image, natural, (width, height) =>
      Object.assign(document.createElement("canvas"), { width, height }).getContext("2d", { willReadFrequently: true }),
    );
  } catch {
    throw new Error(`${file.name} is not a picture that this browser can read. Try a PNG, JPEG, WebP, GIF or SVG.`);
  } finally {
    URL.revokeObjectURL(image.src);
  }
}

/** @type {(file: File, tasks: Tasks) => Promise<ImageData>} */
export async function decode(file, tasks) {
  const [kind, most] = file.type === "image/svg+xml" ? ["an SVG", MAX_SVG_MB] : ["a picture", MAX_MB];
  if (file.size > most * 1e6) {
    throw new Error(`${file.name} has ${Math.ceil(file.size / 1e6)} MB, and the limit for ${kind} is ${most} MB.`);
  }
  return (await tasks.decode(file)) ?? decodeOnPage(file);
}
