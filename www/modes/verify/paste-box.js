// Takes a text by typing or pasting, and files by opening them.

/** @import { Context } from "../../ui/context.js" */

import { html } from "lit/html.js";
import { thousands } from "../../state/words.js";
import { button, inputOf } from "../../ui/controls.js";
import { refusalOf } from "../../ui/fields.js";
import { afterTyping, unlessTyping } from "../../ui/typing.js";
import { submit, takeFiles, takeText } from "./intake.js";

/** A browser takes seconds to lay out a longer text, so only its beginning goes in the box. */
const MAX_EDITED = 200_000;

const OUTPUT = {
  attribute: "tour",
  label: "Your program's output",
  hint: "Paste your program's output: a grid of move numbers, a list of squares, or moves like a1 b3. Or drop a file, or a whole class's files.",
};

/** @param {Context} context */
export function pasteBox(context, { attribute, label, hint } = OUTPUT) {
  const takesMany = attribute === OUTPUT.attribute;
  const text = context.state.attributes[attribute] ?? "";
  const isCut = text.length > MAX_EDITED;
  const type = afterTyping((typed) => submit(context, attribute, typed));

  /** @param {ClipboardEvent} event */
  function paste(event) {
    const files = [...(event.clipboardData?.files ?? [])];
    const pasted = event.clipboardData?.getData("text") ?? "";
    // The box takes a short text by itself. A spreadsheet puts a picture on the clipboard beside its text.
    if (pasted ? pasted.length <= MAX_EDITED && !isCut : files.length === 0) return;
    event.preventDefault();
    if (pasted) takeText(context, attribute, "The paste", pasted.length, () => pasted);
    else takeFiles(context, files, attribute);
  }
  const open = async (/** @type {Event} */ event) => {
    const input = inputOf(event);
    if (input.files?.length) await takeFiles(context, [...input.files], attribute);
    input.value = "";
  };
  return html`<div class="paste">
    <textarea aria-label=${label} rows=${text.startsWith("==>") ? 3 : 8} spellcheck="false" ?readonly=${isCut}
      placeholder=${hint}
      .value=${unlessTyping(isCut ? text.slice(0, 2000) : text)} @input=${type} @change=${type} @paste=${paste}></textarea>
    <div class="row"><label class="button">${takesMany ? "Open files" : "Open a file"}<input class="spoken" type="file" ?multiple=${takesMany} @change=${open}></label>
      ${button("Clear", () => submit(context, attribute, ""), !text)}
      ${isCut ? html`<span class="muted">The first 2,000 of ${thousands(text.length)} characters.</span>` : ""}</div>
    ${refusalOf(context, attribute)}</div>`;
}
