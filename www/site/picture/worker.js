// The slow parts, off the page's thread. It has a solver of its own, so that it can be ended at any moment.

/** @import { Shape } from "./grid.js" */

import { expose } from "comlink";
import { init, solve } from "../../engine/index.js";
import { fitTour } from "./fit.js";
import { pixelsOf } from "./pixels.js";
import { guessSettings, silhouette, tonesOf } from "./silhouette.js";

const loading = init();

export const tasks = {
  /** Null for what only a page can decode, such as an SVG, and for what is no picture. @param {Blob} file */
  async decode(file) {
    try {
      const bitmap = await createImageBitmap(file);
      const pixels = pixelsOf(bitmap, bitmap, (width, height) => new OffscreenCanvas(width, height).getContext("2d"));
      bitmap.close();
      return pixels;
    } catch {
      return null;
    }
  },

  /** @param {ImageData} pixels */
  study(pixels) {
    const tones = tonesOf(pixels);
    return { tones, ...guessSettings(tones) };
  },

  silhouette,

  /** Null if the solver found no tour. @param {Shape} given */
  async fit(given) {
    await loading;
    const found = fitTour(given, solve);
    if (!found) return null;
    const { shape, problem, added, removed, tour } = found;
    const squares = tour.length;
    tour.free();
    return { shape, squares, added, removed, closed: problem.closed, holes: problem.holes.join(" ") };
  },
};

expose(tasks);
