// Shapes as SVG path data, which a canvas takes too.

/** A tenth of a pixel is as fine as can be seen. @param {number[]} values */
export const rounded = (...values) => values.map((value) => Math.round(value * 10) / 10).join(" ");

/** @type {(centre: number[], radius: number) => string} */
export function circle([x, y], radius) {
  const half = (/** @type {number} */ across) => `a${rounded(radius, radius)} 0 1 0 ${rounded(2 * across, 0)}`;
  return `M${rounded(x - radius, y)}${half(radius)}${half(-radius)}z`;
}

/** @type {(centre: number[], width: number, height?: number) => string} */
export const box = ([x, y], width, height = width) =>
  `M${rounded(x - width / 2, y - height / 2)}h${rounded(width)}v${rounded(height)}h${rounded(-width)}z`;

/** @type {(centre: number[], reach: number) => string} */
export const diamond = ([x, y], reach) => `M${rounded(x - reach, y, x, y - reach, x + reach, y, x, y + reach)}z`;

/** @type {(from: number[], to: number[]) => string} */
export const line = (from, to) => `M${rounded(...from, ...to)}`;

/** @type {(centre: number[], reach: number) => string} */
export const cross = ([x, y], reach) =>
  line([x - reach, y - reach], [x + reach, y + reach]) + line([x + reach, y - reach], [x - reach, y + reach]);

/** About 100 high. Every step is relative, so that it scales number by number. */
const KNIGHT =
  "h54v-9h-5c4-28-2-52-24-59l-4-10-7 11c-6 3-9 8-11 14l-12 18c-1 4 1 7 5 9l6 1 8-8c6 0 11-2 14-7c2 12-15 18-18 31h-6z";

/** @type {(centre: number[], scale: number) => string} */
export const knight = ([x, y], scale) =>
  `M${rounded(x - 24 * scale, y + 38 * scale)}${KNIGHT.replace(/\d+/g, (length) => (Number(length) * scale).toFixed(2))}`;
