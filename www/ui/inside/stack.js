/** @import { Call, Run } from "../../engine/trace.js" */
/** @import { Context } from "../context.js" */

import { html } from "lit/html.js";
import { counted, nameOf, thousands } from "../../state/words.js";

const MAX_LISTED = 100;

/**
 * What has become of each of a call's moves. Only the innermost call has none running.
 * @type {(call: Call, isInnermost: boolean) => ("failed" | "running" | "left")[]}
 */
export const fates = ({ moves, tried }, isInnermost) =>
  moves.map((_, at) => (at >= tried ? "left" : at === tried - 1 && !isInnermost ? "running" : "failed"));

/** Why a run has no calls to show. @param {Run} run */
export function withoutCalls(run) {
  if (run.isRefuted) return html`<p class="muted">No search was needed.</p>`;
  return html`<p class="muted">${run.position === 0 ? "Nothing has been called yet." : "This method does not recurse along one path."}</p>`;
}

/** @type {(context: Context, subject: { run: Run }) => unknown} */
export function stack({ state }, { run }) {
  const calls = run.calls(MAX_LISTED);
  const counters = run.variables.map(([name, value]) => `${name}: ${thousands(value)}`).join("; ");
  const variables = counters && html`<p class="muted">${counters}</p>`;
  if (calls.length === 0) return html`${withoutCalls(run)}${variables}`;
  const depth = run.drawing.length;
  const row = (/** @type {Call} */ call, /** @type {number} */ up) => {
    const fate = fates(call, up === 0);
    const moves = call.moves.map((move, at) => {
      const name = nameOf(move, state);
      return fate[at] === "failed"
        ? html`<s>${name}</s> `
        : fate[at] === "running"
          ? html`<b>${name}</b> `
          : `${name} `;
    });
    return html`<tr><td class="muted">${depth - 1 - up + state.numbering}</td><th scope="row">${nameOf(call.square, state)}</th>
      <td>${moves.length > 0 ? moves : html`<span class="muted">no move</span>`}</td></tr>`;
  };
  return html`<div class="scroll" tabindex="0"><table class="calls">
    <caption>Each call and its moves: <s>tried</s>, <b>running</b>, left.</caption>${calls.map(row)}</table>
    ${depth > calls.length ? html`<p class="muted">And ${counted(depth - calls.length, "outer call")}.</p>` : ""}</div>${variables}`;
}
