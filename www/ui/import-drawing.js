// A board with holes, from a drawing in text.

/** @import { Context, Local } from "./context.js" */

import { html } from "lit/html.js";
import { readBoard } from "../engine/text.js";
import { reshape } from "../state/edits.js";
import { writeSquares } from "../state/state.js";
import { alert, button, inputOf, section, toggle } from "./controls.js";
import { refusalOf } from "./fields.js";

/** @type {WeakMap<Local["drawnBoard"], ReturnType<typeof readBoard> | Error>} */
const readings = new WeakMap();

/** @param {Local["drawnBoard"]} draft */
function read(draft) {
  try {
    if (!readings.has(draft) && draft.text.trim()) readings.set(draft, readBoard(draft.text, draft.inverts));
  } catch (error) {
    readings.set(draft, /** @type {Error} */ (error));
  }
  return readings.get(draft);
}

/** @param {Context} context */
export function importDrawing(context) {
  const draft = context.local.drawnBoard;
  const set = (/** @type {Partial<typeof draft>} */ changes) =>
    context.setLocal({ drawnBoard: { ...draft, ...changes } });
  /** @param {ReturnType<typeof readBoard>} board */
  const preview = ({ rows, cols, holes, reading }) => {
    const changes = { size: `${rows}x${cols}`, holes: writeSquares(holes) };
    return html`<div class="row">
      <svg class="preview" role="img" aria-label="Preview" viewBox="0 0 ${cols} ${rows}">
        <rect width=${cols} height=${rows} /><path d=${holes.map(([row, col]) => `M${col} ${row}h1v1h-1z`).join("")} /></svg>
      <p>${reading}</p>${toggle("Invert", draft.inverts, (inverts) => set({ inverts }))}
      ${button("Use this board", () => context.edit(reshape(context.state, changes), { field: "drawing" }))}</div>`;
  };
  return section(context, "Import a drawing", () => {
    const board = read(draft);
    return html`<textarea rows="4" aria-label="A drawing of the board" spellcheck="false" .value=${draft.text}
        placeholder="Rows of two marks, one for open squares and one for holes, such as . and X"
        @input=${(/** @type {Event} */ event) => set({ text: inputOf(event).value })}></textarea>
      ${board instanceof Error ? alert(board.message) : board && preview(board)}${refusalOf(context, "drawing")}<slot name="import"></slot>`;
  });
}
