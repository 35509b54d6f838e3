/** @import { BoardCanvas } from "../board/canvas.js" */
/** @import { Drawing } from "../engine/drawing.js" */

import { html } from "lit/html.js";
import { thousands } from "../state/words.js";
import { button, inputOf } from "./controls.js";

/** @type {(canvas: BoardCanvas, drawing: () => Drawing, first: number, repaint: () => void) => unknown} */
export function zoomTools(canvas, drawing, first, repaint) {
  const { viewport } = canvas;
  const find = (/** @type {Event} */ event) => {
    const input = inputOf(event);
    const { length, openSquares } = drawing();
    const digits = input.value.replace(/[\s,_]/g, "");
    const square = /^\d+$/.test(digits) && drawing().squareAt(Number(digits) - first);
    const range =
      length > 0 ? `The moves run from ${first} to ${thousands(length - 1 + first)}.` : "There is no move yet.";
    input.setCustomValidity(square || !digits ? "" : range);
    if (!square) return input.reportValidity();
    canvas.goTo(square, openSquares > 1e4 ? 90 : 48);
    repaint();
  };
  const zoom = (/** @type {number} */ factor) => () => {
    viewport.zoom(factor);
    repaint();
  };
  return html`<input inputmode="numeric" aria-label="Go to move" placeholder="Go to move" @change=${find}>
    <button aria-label="Zoom out" @click=${zoom(1 / 3)}>−</button>
    <button aria-label="Zoom in" @click=${zoom(3)}>+</button>
    ${button("Fit", zoom(0), !viewport.isZoomed)}`;
}
