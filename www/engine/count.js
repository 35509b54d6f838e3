// Runs a count's jobs on a pool, and adds up their results.

/** @import { Count, CountOptions, Problem } from "./types.js" */

import * as wasm from "../../build/knights_tour.js";
import { runJobs } from "./workers/pool.js";
import { cores } from "./workers/threads.js";

/** Below this, starting workers would take longer than the count. */
const QUICK_SECONDS = 0.15;
/** For all the workers together. */
const MEGABYTES = 1500;

/** @typedef {wasm.CountEstimate & { workers: number }} Estimate The time and memory are those of one worker. */

/** @type {(plan: wasm.CountPlan) => Estimate} */
function estimateOf(plan) {
  const estimate = plan.estimate();
  const fitting = Math.floor(MEGABYTES / estimate.megabytes);
  const workers = Math.max(1, Math.min(cores(), plan.jobs().length, 16, fitting));
  return { ...estimate, workers: estimate.seconds < QUICK_SECONDS ? 0 : workers };
}

/** Throws if the problem is past the limits. @param {Problem} problem */
export function estimateCount(problem) {
  const plan = new wasm.CountPlan(problem, "auto");
  const estimate = estimateOf(plan);
  plan.free();
  return estimate;
}

/**
 * @param {Problem} problem
 * @param {CountOptions & { permit?: () => unknown,
 *   onWork?: (thread: string, job: number, fraction: number) => void }} options
 * @returns {Promise<Count>}
 */
export async function runCount(problem, { method = "auto", workers, signal, permit, onProgress, onWork }) {
  const plan = new wasm.CountPlan(problem, method);
  try {
    // Copied, since the caller may change it while jobs wait.
    const question = { problem: structuredClone(problem), method };
    let made = 0;
    let finished = 0;
    let reported = 0;
    /** @type {(jobs: wasm.Job[], part: number) => (typeof question & wasm.Job & { part: number, number: number })[]} */
    const queued = (jobs, part) =>
      jobs.map((job) => ({ ...question, ...job, part: part / jobs.length, number: ++made }));
    const queue = queued(plan.jobs(), 1);
    /** @type {Map<string, number>} */
    const underWay = new Map();
    const report = () => {
      const done = [...underWay.values()].reduce((sum, part) => sum + part, finished);
      // A job that splits, or needs wider numbers, starts again; the bar does not go back.
      reported = Math.max(reported, done);
      onProgress?.(Math.min(reported, 0.999));
    };
    await runJobs({
      task: "count",
      queue,
      workers: Math.min(workers ?? estimateOf(plan).workers, queue.length),
      signal,
      permit,
      onProgress(job, fraction, thread) {
        underWay.set(thread, job.part * fraction);
        onWork?.(thread, job.number, fraction);
        report();
      },
      onResult(job, /** @type {wasm.JobProgress} */ result, thread) {
        if (result.status === "split") queue.unshift(...queued(result.jobs, job.part));
        if (result.status === "done") {
          plan.add(result.tours);
          finished += job.part;
        }
        underWay.delete(thread);
        onWork?.(thread, job.number, 1);
        report();
      },
    });
    onProgress?.(1);
    return plan.total();
  } finally {
    plan.free();
  }
}
