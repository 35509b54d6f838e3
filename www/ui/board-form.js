// The board's size, and behind one more click, everything else about it.

/** @import { Context, Local } from "./context.js" */

import { html } from "lit/html.js";
import { QUESTION } from "../state/attributes.js";
import { ask, reshape, setHoles, setStart } from "../state/edits.js";
import { BOARD_OPTIONS } from "./context.js";
import { button, menu, section, segments, toggle } from "./controls.js";
import { closedField, EDGES, menuField, pieceAndSymmetryFields, refusalOf, sideField, textField } from "./fields.js";
import { importDrawing } from "./import-drawing.js";
import { methodOptions } from "./methods.js";

const OVERLAYS = [
  ["graph", "All moves"],
  ["degrees", "Exits"],
  ["colours", "Colours"],
  ["visits", "Visits"],
];

/** @param {Context} context */
export function sizeRow(context) {
  const { state, canUndo } = context;
  // A game has Undo among its own buttons, and an untouched page has nothing to undo.
  const showsUndo = !state.isGame && (canUndo || QUESTION.some((name) => name in state.attributes));
  return html`<div class="field"><span>Board</span>${sideField(context, 0, "Rows")}×${sideField(context, 1, "Columns")}
      ${showsUndo ? button("Undo", () => context.undo(), !canUndo, "undo") : ""}</div>
    ${refusalOf(context, "Rows")}${refusalOf(context, "Columns")}`;
}

/** @type {(context: Context, methods?: string[]) => unknown} */
export function boardOptions(context, methods) {
  const { state, local } = context;
  const tools = [
    ["start", state.isGame ? "Move" : "Start"],
    ["end", "End"],
    ["holes", "Holes"],
  ];
  const setTool = (/** @type {string} */ tool) => context.setLocal({ tool: /** @type {Local["tool"]} */ (tool) });
  return section(
    context,
    BOARD_OPTIONS,
    () => html`<div class="grid">
      <div class="field"><span>A click sets</span>${segments("A click on the board sets", local.tool, tools, setTool)}</div>
      ${state.mode === "count" ? "" : closedField(context)}
      ${textField(context, "start", "Start", "any square", (start) => setStart(state, start))}
      ${textField(context, "end", "End", "any square")}
      ${textField(context, "holes", "Holes", "none", (holes) => setHoles(state, holes))}
      ${textField(context, "prefix", "First moves", "none")}
      ${textField(context, "clues", "Clues", "step:square, from 0", (clues) => ask(state, { clues, entries: null }))}
      ${menuField(context, "wrap", "Edges", EDGES, (wrap) => reshape(state, { wrap }))}
      ${pieceAndSymmetryFields(context, (piece) => reshape(state, { piece, "move-order": null }))}
      <div class="field"><span>Layers</span>${sideField(context, 2, "Layers")}</div>${refusalOf(context, "Layers")}
      ${methods && methodOptions(context, methods)}${looks(context)}</div>
      ${importDrawing(context)}`,
  );
}

/** @param {Context} context */
function looks({ state, act }) {
  const { overlays, numbering, naming } = state;
  const overlay = (/** @type {string[]} */ [kind, label]) =>
    toggle(label, overlays.includes(kind), (isOn) => act(withOverlay(overlays, kind, isOn)));
  const namings = [
    ["", "(row, col)"],
    ["algebraic", "a1, b3"],
  ];
  return html`${menu("Number from", `${numbering}`, [["0"], ["1"]], (first) => act({ numbering: first === "1" ? first : null }))}
    ${menu("Squares", naming.algebraic ? "algebraic" : "", namings, (style) => act({ coordinates: style || null }))}
    <fieldset class="chips"><legend>Overlays, on boards up to 50x50</legend>${OVERLAYS.map(overlay)}</fieldset>`;
}

/** @type {(overlays: string[], kind: string, isOn: boolean) => { overlay: string | null }} */
export function withOverlay(overlays, kind, isOn) {
  const others = overlays.filter((other) => other !== kind);
  return { overlay: (isOn ? [...others, kind] : others).join(" ") || null };
}
