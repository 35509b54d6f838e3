import { Brush } from "./brush.js";
import { rounded } from "./shapes.js";

/** A page's own colours and font are its text. @param {string} text */
export const escaped = (text) => text.trim().replace(/[&<>"\n]/g, (character) => `&#${character.charCodeAt(0)};`);

/** Writes down each stroke as an element of an SVG, so that the file is painted by the code that paints the screen. */
export class SvgBrush extends Brush {
  /** @type {string[]} */
  elements = [];

  /** @type {(shape: string | Path2D, style: string, alpha: number) => void} */
  #path(shape, style, alpha) {
    if (shape) this.elements.push(`<path d="${shape}" ${style}${alpha < 1 ? ` opacity="${alpha.toFixed(2)}"` : ""}/>`);
  }

  /** @type {Brush["stroke"]} */
  stroke(shape, colour, width, dash = [], alpha = 1) {
    const dashes = dash.length > 0 ? ` stroke-dasharray="${rounded(...dash)}"` : "";
    this.#path(shape, `stroke="${escaped(colour)}" stroke-width="${rounded(width)}"${dashes}`, alpha);
  }

  /** @type {Brush["lines"]} */
  lines(ends) {
    return ends.map((end, at) => `${at % 2 === 0 ? "M" : "L"}${rounded(...end)}`).join("");
  }

  /** @type {Brush["fill"]} */
  fill(shape, colour, alpha = 1) {
    this.#path(shape, `fill="${escaped(colour)}"`, alpha);
  }

  /** @type {Brush["fillArea"]} */
  fillArea([left, top, width, height], colour) {
    this.fill(`M${rounded(left, top)}h${rounded(width)}v${rounded(height)}h${rounded(-width)}z`, colour);
  }

  /** @type {Brush["write"]} */
  write(text, [x, y], size, colour, halo, align) {
    const outline = halo ? ` stroke="${escaped(halo)}" stroke-width="${rounded(size / 2.5)}"` : "";
    const place = `x="${rounded(x)}" y="${rounded(y + size * 0.36)}"${align === "end" ? ' text-anchor="end"' : ""}`;
    this.elements.push(
      `<text ${place} font-size="${rounded(size)}" fill="${escaped(colour)}"${outline}>${escaped(text)}</text>`,
    );
  }
}
