// Controls that edit an attribute. A refused value stays in its field, with the reason right below it.

/** @import { Edit } from "../state/edits.js" */
/** @import { Context } from "./context.js" */

import { html } from "lit/html.js";
import { ask, setSide, typedSides } from "../state/edits.js";
import { alert, inputOf, menu, toggle } from "./controls.js";
import { unlessTyping } from "./typing.js";

/** @type {(context: Context, field: string) => unknown} */
export const refusalOf = (context, field) =>
  context.local.refusal?.field === field ? alert(context.local.refusal.message) : noticeOf(context, field);

/** A notice goes beside the field that caused it, or else in the caption. @type {(context: Context, field?: string) => unknown} */
export const noticeOf = ({ local: { notice } }, field) =>
  notice && notice.field === field ? html`<p class="notice" role="status">${notice.message}</p>` : "";

/** @type {(context: Context, name: string) => (value: string | null) => Edit} */
const asking =
  ({ state }, name) =>
  (value) =>
    ask(state, { [name]: value });

/** @type {(context: Context, field: string, value: string) => { isRefused: boolean, value: string }} */
function shown({ local: { refusal } }, field, value) {
  const isRefused = refusal?.field === field;
  return { isRefused, value: isRefused ? (refusal.typed ?? value) : value };
}

/** @type {(context: Context, name: string, label: string, hint: string, action?: (value: string | null) => Edit) => unknown} */
export function textField(context, name, label, hint, action = asking(context, name)) {
  const { isRefused, value } = shown(context, name, context.state.attributes[name] ?? "");
  const set = (/** @type {Event} */ event) => {
    const typed = inputOf(event).value;
    context.edit(action(typed.trim() || null), { field: name, typed });
  };
  return html`<label class="field"><span>${label}</span>
      <input spellcheck="false" autocapitalize="off" aria-label=${label} placeholder=${hint} aria-invalid=${isRefused} .value=${unlessTyping(value)} @change=${set}></label>
    ${refusalOf(context, name)}`;
}

/**
 * The first choice is the default.
 * @type {(context: Context, name: string, label: string, choices: string[][], action?: (value: string | null) => Edit) => unknown}
 */
export function menuField(context, name, label, choices, action = asking(context, name)) {
  const [[fallback]] = choices;
  const value = context.state.attributes[name]?.trim().toLowerCase() || fallback;
  const set = (/** @type {string} */ chosen) =>
    context.edit(action(chosen === fallback ? null : chosen), { field: name });
  return html`${menu(label, value, choices, set)}${refusalOf(context, name)}`;
}

/** Its refusal goes by its label. @type {(context: Context, axis: number, label: string) => unknown} */
export function sideField(context, axis, label) {
  const { isRefused, value } = shown(context, label, typedSides(context.state)[axis]);
  const set = (/** @type {Event} */ event) => {
    const typed = inputOf(event).value;
    context.edit(setSide(context.state, axis, typed), { field: label, typed });
  };
  return html`<input class="side ${value.length > 4 ? "long" : ""}" inputmode="numeric" aria-label=${label} aria-invalid=${isRefused} .value=${unlessTyping(value)} @change=${set}>`;
}

/** @param {Context} context */
export function closedField(context) {
  const { state } = context;
  const set = (/** @type {boolean} */ isOn) =>
    context.edit(ask(state, { closed: isOn ? "" : null }), { field: "closed" });
  return html`${toggle("Closed: ends a move from its start", state.closed, set)}${refusalOf(context, "closed")}`;
}

export const EDGES = [
  ["none", "Flat"],
  ["cylinder", "Cylinder"],
  ["torus", "Torus"],
];

const PIECES = [
  ["knight", "Knight (1,2)"],
  ["wazir", "Wazir (0,1)"],
  ["camel", "Camel (1,3)"],
  ["zebra", "Zebra (2,3)"],
  ["giraffe", "Giraffe (1,4)"],
  ["antelope", "Antelope (3,4)"],
];
const SYMMETRIES = [
  ["none", "None"],
  ["half-turn", "Half-turn"],
  ["quarter-turn", "Quarter-turn"],
];

/**
 * A piece that a link gives by its leap joins the menu.
 * @type {(context: Context, setPiece?: (piece: string | null) => Edit) => unknown}
 */
export function pieceAndSymmetryFields(context, setPiece) {
  const given = context.state.attributes.piece?.trim().toLowerCase();
  const pieces = given && !PIECES.some(([name]) => name === given) ? [...PIECES, [given]] : PIECES;
  return html`${menuField(context, "piece", "Piece", pieces, setPiece)}${menuField(context, "symmetry", "Symmetry", SYMMETRIES)}`;
}
