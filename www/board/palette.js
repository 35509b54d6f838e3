// The stylesheet's colours, in the forms that a canvas needs.

import { sample, toPixel } from "./colours.js";

const NAMES = /** @type {const} */ ([
  ...["light-square", "dark-square", "hole", "text", "muted", "background", "accent", "mark", "fault"],
  ...["path-start", "path-middle", "path-end"],
]);
export const SHADES = 48;

/** @typedef {Record<typeof NAMES[number], string>} Colours */
/** @typedef {Colours & { font: string, ramp: string[], pixels: { hole: Uint8Array, ramp: Uint8Array } }} Palette */

/**
 * @param {Element} root
 * @returns {Palette}
 */
export function readPalette(root) {
  const style = getComputedStyle(root);
  const colours = /** @type {Colours} */ (
    Object.fromEntries(NAMES.map((name) => [name, style.getPropertyValue(`--_${name}`)]))
  );
  const stops = [colours["path-start"], colours["path-middle"], colours["path-end"]].map(toPixel);
  const shades = sample((context) => {
    const gradient = context.createLinearGradient(0, 0, SHADES, 0);
    for (const [at, stop] of stops.entries()) {
      gradient.addColorStop(at / 2, `rgb(${stop.slice(0, 3)})`);
    }
    context.fillStyle = gradient;
  }, SHADES);
  return {
    ...colours,
    font: style.fontFamily,
    ramp: Array.from({ length: SHADES }, (_, at) => `rgb(${shades.slice(4 * at, 4 * at + 3)})`),
    pixels: { hole: Uint8Array.from(toPixel(colours.hole)), ramp: Uint8Array.from(shades) },
  };
}
