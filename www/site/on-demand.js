// Files that few visitors need. They are classic scripts, since nothing else loads from `file://`.

import { find } from "./page.js";

export const scriptAddress = () => find(HTMLScriptElement, "#widget-script").src;

/** @type {(file: string, global: string) => Promise<any>} */
async function load(file, global) {
  if (!(global in globalThis)) {
    const script = document.createElement("script");
    script.src = new URL(file, scriptAddress()).href;
    await new Promise((resolve, reject) => {
      script.onload = resolve;
      script.onerror = () => reject(new Error(`${file} could not be loaded. Is the connection down?`));
      document.head.append(script);
    });
  }
  return Reflect.get(globalThis, global);
}

/** The text of `knights-tour.js`. @returns {Promise<string>} */
export const scriptText = () => load("script-text.js", "knightsTourScriptText");

/** @returns {Promise<typeof import("./gif.js")>} */
export const gifEncoder = () => load("gif.js", "knightsTourGif");

/** @returns {Promise<typeof import("./picture/index.js")>} */
export const pictureCode = () => load("picture.js", "knightsTourPicture");
