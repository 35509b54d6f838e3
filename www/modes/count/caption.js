/** @import { Count } from "../../engine/types.js" */
/** @import { State } from "../../state/state.js" */
/** @import { Context } from "../../ui/context.js" */
/** @import { CountWork } from "./work.js" */

import { html } from "lit/html.js";
import { BOARD, removed } from "../../state/attributes.js";
import { ask } from "../../state/edits.js";
import { COUNTABLE_SIZE } from "../../state/state.js";
import { counted, duration, nameOf, thousands } from "../../state/words.js";
import { button, result } from "../../ui/controls.js";

/** @type {(context: Context, work: CountWork) => unknown} */
export function countCaption(
  { state, act, edit },
  { count, estimate, running, problem, refutation, refusal, map, list },
) {
  if (count) {
    const tours = problem.closed
      ? counted(count.undirected ?? count.directed, "closed tour")
      : counted(count.directed, "tour");
    const mapped = map.length > 0 && !list ? " Each square shows the tours that start on it." : "";
    return result("good", tours.replace(/^no/, "No"), refutation?.message ?? convention(state, count) + mapped);
  }
  if (running) {
    const stop = button("Stop", () => act({ view: null, stop: "0" }));
    return result(
      "busy",
      "Counting",
      `${Math.floor(100 * running.fraction)}%`,
      html`<progress aria-label="Counted" value=${running.fraction}></progress>${stop}`,
    );
  }
  if (!estimate || refusal) {
    const closed = button("Try closed tours", () => edit(ask(state, { closed: "" })));
    const small = button("Try 5x5", () => edit(ask(state, { ...removed(BOARD), size: COUNTABLE_SIZE })));
    return result("warn", "Too large to count", refusal, html`${problem.closed ? "" : closed}${small}`);
  }
  const workers = Math.max(1, estimate.workers);
  const megabytes = Math.ceil((estimate.megabytes * workers) / 50) * 50;
  const cost = `It takes roughly ${duration((1000 * estimate.seconds) / workers)} and ${megabytes} MB, on ${counted(workers, "worker")}.`;
  return result(
    "note",
    "Ready to count",
    cost,
    button("Start counting", () => act({ view: "counting", stop: null }), false, "primary"),
  );
}

/** @type {(state: State, count: Count) => string} */
function convention(state, { directed, undirected }) {
  const { closed, start, end, prefix = [] } = state.search;
  const first = prefix[0] ?? start;
  const from = first ? ` from ${nameOf(first, state)}` : "";
  const ends = `${from}${prefix.length > 1 ? " by the given moves" : ""}${end ? ` to ${nameOf(end, state)}` : ""}`;
  const mirrors = "Rotations and reflections count separately.";
  if (closed && undirected !== null)
    return `Undirected loops with no marked start; ${thousands(directed)} directed. ${mirrors}`;
  if (closed) return `Directed loops${ends}: each way round counts. ${mirrors}`;
  const halved = undirected === null ? "" : ` (${thousands(undirected)} undirected)`;
  return `Directed${ends || ", from any start"}${halved}, including those that happen to close. ${mirrors}`;
}

/** @param {CountWork} work */
export function threads({ running, count }) {
  const rows = [...(count ? [] : (running?.threads ?? []))]
    .sort(([a], [b]) => a.localeCompare(b, "en", { numeric: true }))
    .map(
      ([name, [job, fraction]]) =>
        html`<label class="field"><span>${name}</span><progress value=${fraction}></progress><span class="muted">job ${job}</span></label>`,
    );
  return rows.length > 0 ? html`<div class="workers">${rows}</div>` : "";
}
