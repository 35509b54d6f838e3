// Actions that move through a search's steps. They write down all that a reload needs to come back to the same place.

/** @import { Player } from "../engine/player.js" */
/** @import { Changes } from "./attributes.js" */
/** @import { State } from "./state.js" */

/** @typedef {Pick<Player, "target" | "horizon" | "isOver" | "isFarAhead">} Progress How far the work has come. */

/**
 * Moves the view, and leaves playback as it is. A search that has gone far is not run further.
 * @type {(state: State, progress: Progress, step: number) => Changes}
 */
export function seek(state, { horizon, isFarAhead }, step) {
  if (step === Infinity) return { step: "end" };
  const whole = Math.max(0, Math.floor(step));
  return { step: String(whole), stop: state.stop !== null || isFarAhead ? String(Math.max(horizon, whole)) : null };
}

/** @type {(state: State, progress: Progress, step: number) => Changes} */
export const pauseAt = (state, progress, step) => ({ ...seek(state, progress, step), autoplay: null });

/** A refuted search is watched only by step; its `end` is the refutation. @type {(state: State, progress: Progress, isRefuted?: boolean) => Changes} */
export function goToEnd(state, progress, isRefuted = false) {
  if (isRefuted) return pauseAt(state, progress, progress.horizon);
  return { step: "end", stop: null, autoplay: null };
}

/** @type {(state: State, progress: Progress) => Changes} */
export function play(state, progress) {
  const isSpent = progress.target === Infinity || (progress.isOver && progress.target >= progress.horizon);
  return { ...seek(state, progress, isSpent ? (state.loop[0] ?? 0) : progress.target), autoplay: "" };
}

/** @type {(state: State, progress: Progress) => Changes} */
export function stop({ step }, { horizon }) {
  return { step: String(Math.min(step, horizon)), stop: String(horizon), autoplay: null };
}
