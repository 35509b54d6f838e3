// The keys that belong to the whole widget.

/** @import { Context } from "../ui/context.js" */

import { MODES } from "../modes/index.js";
import { hasDraft } from "../ui/typing.js";

/** A host's shortcuts would take the widget for the page's body. @param {ShadowRoot} shadow */
export function shieldKeys(shadow) {
  for (const type of ["keydown", "keypress", "keyup"])
    shadow.addEventListener(type, (event) => event.stopPropagation());
}

/**
 * Ctrl+Z, with Shift or as Ctrl+Y to redo. A widget with full controls also takes them while nothing has the focus.
 * @type {(element: HTMLElement, context: () => Context, signal: AbortSignal) => void}
 */
export function listenForUndo(element, context, signal) {
  const onKey = (/** @type {KeyboardEvent} */ event) => {
    const key = event.key?.toLowerCase();
    if (!(event.ctrlKey || event.metaKey) || event.altKey || (key !== "z" && key !== "y")) return;
    const { state, undo, redo } = context();
    const focused = element.shadowRoot?.activeElement ?? null;
    const isOurs = focused || (state.controls === "full" && event.target === document.body);
    // Text has its own undo.
    if (!isOurs || state.isLocked || focused?.matches("textarea, [contenteditable]") || hasDraft(focused)) return;
    event.preventDefault();
    if (key === "y" || event.shiftKey) redo();
    else undo(state.controls === "none" ? undefined : MODES[state.mode].takeBack?.(state));
  };
  addEventListener("keydown", onKey, { signal, capture: true });
}
