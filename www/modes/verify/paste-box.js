// Takes a text by typing, pasting, dropping or opening a file, and writes it to an attribute.

/** @import { Context } from "../../ui/context.js" */

import { html } from "lit/html.js";
import { limitText } from "../../engine/text.js";
import { ask } from "../../state/edits.js";
import { thousands } from "../../state/words.js";
import { button, inputOf } from "../../ui/controls.js";
import { refusalOf } from "../../ui/fields.js";
import { afterTyping, unlessTyping } from "../../ui/typing.js";

/** A browser takes seconds to lay out a longer text, so only its beginning goes in the box. */
const MAX_EDITED = 200_000;

const OUTPUT = {
  attribute: "tour",
  label: "Your program's output",
  hint: "Paste or drop your program's output: a grid of move numbers, a list of squares, or moves like a1 b3.",
};

/** @param {Context} context */
export function pasteBox(context, { attribute, label, hint } = OUTPUT) {
  const { state, edit, setLocal } = context;
  const text = state.attributes[attribute] ?? "";
  const isCut = text.length > MAX_EDITED;
  const submit = (/** @type {string} */ given) =>
    edit(ask(state, { mode: "verify", step: null, autoplay: null, [attribute]: given || null }));
  const type = afterTyping(submit);

  /** @type {(name: string, size: number, read: () => Promise<string> | string) => Promise<void>} */
  async function take(name, size, read) {
    try {
      limitText(size);
      submit(await read());
    } catch (error) {
      setLocal({ refusal: { field: attribute, message: `${name}: ${/** @type {Error} */ (error).message}` } });
    }
  }
  /** @type {(event: Event, data: DataTransfer | null) => void} */
  function receive(event, data) {
    const file = data?.files[0];
    const pasted = data?.getData("text") ?? "";
    // The box takes a short text by itself. A spreadsheet puts a picture on the clipboard beside its text.
    if (pasted ? pasted.length <= MAX_EDITED && !isCut : !file) return;
    event.preventDefault();
    if (pasted) take("The paste", pasted.length, () => pasted);
    else if (file) take(file.name, file.size, () => file.text());
  }
  const open = async (/** @type {Event} */ event) => {
    const input = inputOf(event);
    const file = input.files?.[0];
    if (file) await take(file.name, file.size, () => file.text());
    input.value = "";
  };
  return html`<div class="paste">
    <textarea aria-label=${label} rows="8" spellcheck="false" ?readonly=${isCut}
      placeholder=${hint}
      .value=${unlessTyping(isCut ? text.slice(0, 2000) : text)} @input=${type} @change=${type}
      @paste=${(/** @type {ClipboardEvent} */ event) => receive(event, event.clipboardData)}
      @dragover=${(/** @type {DragEvent} */ event) => isCut && event.preventDefault()}
      @drop=${(/** @type {DragEvent} */ event) => receive(event, event.dataTransfer)}></textarea>
    <div class="row"><label class="button">Open a file<input class="spoken" type="file" @change=${open}></label>
      ${button("Clear", () => submit(""), !text)}
      ${isCut ? html`<span class="muted">The first 2,000 of ${thousands(text.length)} characters.</span>` : ""}</div>
    ${refusalOf(context, attribute)}</div>`;
}
