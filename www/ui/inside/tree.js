// The search tree around the knight: the last few squares of the path, each with the moves that branch from it.

/** @import { Run } from "../../engine/trace.js" */
/** @import { Context } from "../context.js" */

import { html, svg } from "lit/html.js";
import { nameOf } from "../../state/words.js";
import { fates, withoutCalls } from "./stack.js";

const LEVELS = 4;
const ROW = 40;
const NODE_HEIGHT = 22;
const LEAST_WIDTH = 264;

/** @type {(context: Context, subject: { run: Run }) => unknown} */
export function tree({ state }, { run }) {
  const calls = run.calls(LEVELS).reverse();
  if (calls.length === 0) return withoutCalls(run);
  const label = (/** @type {import("../../engine/types.js").Square} */ square) =>
    nameOf(square, state).replace(/[()]/g, "");
  const longest = Math.max(...calls.flatMap(({ square, moves }) => [square, ...moves]).map((it) => label(it).length));
  const pitch = 14 + 7.5 * longest;
  const width = Math.max(LEAST_WIDTH, pitch * Math.max(...calls.map(({ moves }) => moves.length)));
  /** @type {(x: number, y: number, text: string, look: string) => unknown} */
  const node = (x, y, text, look) =>
    svg`<g class=${look}><rect x=${x - pitch / 2 + 2} y=${y - NODE_HEIGHT / 2} width=${pitch - 4} height=${NODE_HEIGHT} rx="6" /><text x=${x} y=${y + 4}>${text}</text></g>`;

  let parent = width / 2;
  const isCut = run.drawing.length > calls.length;
  const root = svg`${isCut ? svg`<path class="left" d="M${parent} 0v12" />` : ""}
    ${node(parent, 23, label(calls[0].square), calls.length === 1 ? "knight" : "running")}`;
  const levels = calls.map((call, level) => {
    const fate = fates(call, level === calls.length - 1);
    const from = parent;
    const span = call.moves.length * pitch;
    const left = Math.max(0, Math.min(width - span, from - span / 2));
    const y = 23 + (level + 1) * ROW;
    return call.moves.map((move, at) => {
      const x = left + (at + 0.5) * pitch;
      if (fate[at] === "running") parent = x;
      const look = fate[at] === "running" && level === calls.length - 2 ? "knight" : fate[at];
      return svg`<path class=${fate[at]} d="M${from} ${y - ROW + NODE_HEIGHT / 2}L${x} ${y - NODE_HEIGHT / 2}" />${node(x, y, label(move), look)}`;
    });
  });
  const height = 36 + LEVELS * ROW;
  const summary = `The last ${calls.length} squares of the path, and the moves from each. The call stack lists the same.`;
  return html`<div class="scroll" tabindex="0"><svg class="tree" role="img" aria-label=${summary} width=${width} height=${height} viewBox="0 0 ${width} ${height}">${root}${levels}</svg></div>`;
}
