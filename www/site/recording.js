// A range of a search's steps, as a moving picture. Each frame is exported by a hidden copy of the figure.

/** @import { KnightsTourElement } from "../element/register.js" */
/** @import { Attributes } from "../state/attributes.js" */

import { applied } from "../state/attributes.js";
import { counted, thousands } from "../state/words.js";
import { setAttributes } from "./address.js";
import { animateStills } from "./animated-svg.js";
import { gifEncoder } from "./on-demand.js";

export const MAX_FRAMES = 300;
/** Of all a GIF's frames together, which its encoder holds at once. */
const MAX_GIF_PIXELS = 120e6;
/** Of all the stills of an animated SVG together. */
const MAX_SVG_BYTES = 60e6;
/** Browsers slow a quicker GIF down. */
const LEAST_MS = 20;
const REST_MS = 1500;

/**
 * @typedef {object} Recording
 * @property {Attributes} attributes
 * @property {number} first
 * @property {number} last It stops sooner if the search does.
 * @property {number} width Of a GIF.
 * @property {AbortSignal} signal
 * @property {(fraction: number) => void} onProgress
 */

/** @type {(recording: Recording, format: "svg" | "png") => AsyncGenerator<{ blob: Blob, ms: number }>} */
async function* framesOf({ attributes, first, last, width, signal, onProgress }, format) {
  if (!(Number.isInteger(first) && Number.isInteger(last) && first >= 0 && last > first)) {
    throw new Error("The steps must be whole numbers from 0, and the last after the first.");
  }
  if (last - first >= MAX_FRAMES)
    throw new Error(`That is ${thousands(last - first + 1)} frames, but the limit is ${MAX_FRAMES}.`);
  const figure = /** @type {KnightsTourElement} */ (document.createElement("knights-tour"));
  setAttributes(
    figure,
    applied(attributes, {
      controls: "none",
      step: `${first}`,
      stop: `${last + 1}`,
      autoplay: null,
      loop: null,
      show: null,
    }),
  );
  figure.hidden = true;
  document.body.append(figure);
  const speed = attributes.speed === "max" ? Infinity : Number(attributes.speed) || 4;
  const ms = Math.max(LEAST_MS, Math.round(1000 / speed));
  try {
    await figure.ready;
    for (let step = first; figure.position === step; step++) {
      signal.throwIfAborted();
      onProgress((step - first) / (last - first));
      const blob = await figure.export(format, { width });
      await figure.seek(step + 1);
      const isLast = step === last || figure.position === step;
      if (isLast && step === first) break;
      yield { blob, ms: isLast ? ms + REST_MS : ms };
      if (isLast) return;
      await new Promise((resolve) => setTimeout(resolve));
    }
    throw new Error(`There is nothing to animate: the steps end at ${thousands(figure.position)}.`);
  } finally {
    figure.remove();
  }
}

/** @param {Recording} recording */
export async function recordSvg(recording) {
  const stills = [];
  const durations = [];
  for await (const { blob, ms } of framesOf(recording, "svg")) {
    const still = await blob.text();
    // Past 2,500 squares, a still is written another way, which has styles of its own.
    if (still.includes("<style>")) throw new Error("An animated SVG takes at most 2,500 squares. Take a GIF.");
    if (blob.size * (recording.last - recording.first) > MAX_SVG_BYTES) {
      throw new Error("This board is too large for an animated SVG of so many steps. Take fewer, or a GIF.");
    }
    stills.push(still);
    durations.push(ms);
  }
  return new Blob([animateStills(stills, durations)], { type: "image/svg+xml" });
}

/** @param {Recording} recording */
export async function recordGif(recording) {
  const { first, last, width } = recording;
  const most = Math.floor(MAX_GIF_PIXELS / width ** 2);
  if (last - first >= most && last - first < MAX_FRAMES) {
    throw new Error(
      `At ${thousands(width)} pixels, the limit for a GIF is ${counted(most, "frame")}. Take fewer steps, or a smaller width.`,
    );
  }
  return (await gifEncoder()).encodeGif(framesOf(recording, "png"));
}
