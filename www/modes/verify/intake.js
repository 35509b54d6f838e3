// Writes a text, a file or a class's files to an attribute.

/** @import { Context } from "../../ui/context.js" */

import { limitText } from "../../engine/text.js";
import { ask } from "../../state/edits.js";

/** @type {(context: Context, attribute: string, text: string) => void} */
export const submit = ({ state, edit }, attribute, text) =>
  edit(ask(state, { mode: "verify", step: null, autoplay: null, [attribute]: text || null }));

/**
 * A text past the limit is refused before it is read, and the last one stays.
 * @type {(context: Context, attribute: string, name: string, size: number, read: () => Promise<string> | string) => Promise<void>}
 */
export async function takeText(context, attribute, name, size, read) {
  try {
    limitText(size);
    submit(context, attribute, await read());
  } catch (error) {
    context.setLocal({ refusal: { field: attribute, message: `${name}: ${/** @type {Error} */ (error).message}` } });
  }
}

/** Only tours come by the class. @type {(context: Context, files: File[], attribute?: string) => Promise<void>} */
export function takeFiles(context, files, attribute = "tour") {
  const [file] = files;
  if (files.length === 1 || attribute !== "tour")
    return takeText(context, attribute, file.name, file.size, () => file.text());
  return takeText(context, attribute, "The files together", 0, async () => {
    const text = await joined(files);
    limitText(text.length);
    return text;
  });
}

/** By name, each under a header. @param {File[]} files */
async function joined(files) {
  const sorted = files.toSorted((a, b) => a.name.localeCompare(b.name, undefined, { numeric: true }));
  const texts = await Promise.all(sorted.map(textOf));
  const section = (/** @type {File} */ { name }, /** @type {number} */ at) => {
    const namesakes = at - sorted.findIndex((other) => other.name === name);
    return `==> ${name.replace(/[\r\n]/g, " ")}${namesakes > 0 ? ` (${namesakes + 1})` : ""} <==\n${texts[at]}\n`;
  };
  return sorted.map(section).join("");
}

/** A file that cannot be marked must not keep the rest from it, nor pose as other files. @param {File} file */
async function textOf(file) {
  try {
    limitText(file.size);
    const text = await file.text();
    return text.includes("\0") ? "\0" : text.replace(/^([ \t]*)==>(?=.*<==)/gm, "$1-->");
  } catch (error) {
    return /** @type {Error} */ (error).message;
  }
}
