// What the element's methods do. Like a click, each ends in the attributes.

/** @import { Player } from "../engine/player.js" */
/** @import { Changes } from "../state/attributes.js" */
/** @import { State } from "../state/state.js" */
/** @import { Widget } from "./widget.js" */

import { isLoaded } from "../engine/load.js";
import { removed } from "../state/attributes.js";
import * as playback from "../state/playback.js";

/** Enough to reach a near step before the call returns. */
const AT_ONCE_MS = 48;

/**
 * Acts now or, before the engine is loaded, as soon as it is.
 * @type {(widget: Widget, action: (state: State, player: Player) => Changes) => Promise<void>}
 */
async function command(widget, action) {
  if (!isLoaded) await widget.start().catch(() => {});
  const { state, work } = widget.sync();
  if (!work?.player) return;
  widget.write(action(state, work.player));
  widget.advance(AT_ONCE_MS);
}

/** @param {Widget} widget */
export const play = (widget) =>
  command(widget, (state, player) => (player.isPlaying ? {} : playback.play(state, player)));

/** @param {Widget} widget */
export const pause = (widget) =>
  command(widget, (state, player) => (player.isPlaying ? playback.pauseAt(state, player, player.position) : {}));

/** @type {(widget: Widget, position: number) => Promise<void>} */
export async function seek(widget, position) {
  await command(widget, (state, player) =>
    position === Infinity ? playback.goToEnd(state, player) : playback.seek(state, player, position),
  );
  if (isLoaded) await widget.settle(position === Infinity ? Infinity : 0);
}

/** Starts over with the budget of the function `solve`. @param {Widget} widget */
export async function solve(widget) {
  await widget.start();
  const { session } = widget;
  const isSolving = ["solve", "moves"].includes(widget.sync().state.mode);
  widget.write(removed(["step", "stop", "autoplay", "loop", ...(isSolving ? [] : ["mode", "view", "tour"])]));
  if (!session.state.error) session.begin({});
  const run = session.work?.run;
  if (!run) throw session.state.error;
  // A search that is replaced answers with how far it came.
  const replaced = new Promise((resolve) =>
    session.signal.addEventListener("abort", () => resolve(run.ending ?? run.outcomeIfStopped)),
  );
  const { signal } = session;
  const ended = widget.settle(Infinity).then(() => (signal.aborted ? replaced : run.outcomeIfStopped));
  return /** @type {Promise<typeof run.outcomeIfStopped>} */ (Promise.race([replaced, ended]));
}
