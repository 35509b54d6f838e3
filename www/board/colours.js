// The page's colours, as pixels.

/** @type {CanvasRenderingContext2D | undefined} */
let scratch;

/**
 * Lets the canvas parse and blend colours, in any CSS syntax.
 * @param {(context: CanvasRenderingContext2D) => void} paint
 * @param {number} width
 */
export function sample(paint, width) {
  scratch ??= /** @type {CanvasRenderingContext2D} */ (
    document.createElement("canvas").getContext("2d", { willReadFrequently: true })
  );
  scratch.clearRect(0, 0, width, 1);
  paint(scratch);
  scratch.fillRect(0, 0, width, 1);
  return scratch.getImageData(0, 0, width, 1).data;
}

/** @param {string} colour */
export const toPixel = (colour) => sample((context) => Object.assign(context, { fillStyle: colour }), 1);
