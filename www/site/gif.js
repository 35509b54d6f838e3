// Loaded on first use.

import { Encoder } from "modern-gif";

/** @type {(frames: AsyncIterable<{ blob: Blob, ms: number }>) => Promise<Blob>} */
export async function encodeGif(frames) {
  /** @type {Encoder | undefined} */
  let encoder;
  for await (const { blob, ms } of frames) {
    const image = await createImageBitmap(blob);
    const { width, height } = image;
    const context = /** @type {OffscreenCanvasRenderingContext2D} */ (
      new OffscreenCanvas(width, height).getContext("2d")
    );
    context.drawImage(image, 0, 0);
    encoder ??= new Encoder({ width, height, maxColors: 255 });
    await encoder.encode({ data: context.getImageData(0, 0, width, height).data, delay: ms });
  }
  return encoder?.flush("blob") ?? new Blob();
}
