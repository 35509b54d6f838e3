// Shares a queue of jobs among workers, each taking the next as it falls idle.

/** @import { TASKS } from "./tasks.js" */
/** @import { Thread } from "./threads.js" */

import { startWorker, thisThread } from "./threads.js";

/**
 * @template Job
 * @typedef {object} Batch
 * @property {keyof typeof TASKS} task
 * @property {Job[]} queue `onResult` may add to it.
 * @property {number} workers 0 works on this thread.
 * @property {AbortSignal} [signal]
 * @property {() => unknown} [permit] Awaited before each slice, so it can pause the batch.
 * @property {(job: Job, fraction: number, thread: string) => void} [onProgress]
 * @property {(job: Job, result: any, thread: string) => void} onResult
 */

/**
 * Resolves when the queue is empty. However it ends, the workers are gone, and their memory with them.
 * @template Job
 * @param {Batch<Job>} batch
 */
export async function runJobs({ task, queue, workers, signal, permit, onProgress, onResult }) {
  signal?.throwIfAborted();
  const started = await Promise.all(Array.from({ length: workers }, (_, at) => startWorker(`Worker ${at + 1}`)));
  const threads = started.filter((thread) => thread !== null);
  if (threads.length === 0) threads.push(thisThread());
  const idle = [...threads];
  const ended = new AbortController();

  /** @type {(thread: Thread, job: Job) => Promise<void>} */
  async function run(thread, job) {
    await thread.begin(task, job);
    for (;;) {
      await permit?.();
      const progress = await thread.work();
      if (ended.signal.aborted || signal?.aborted) return;
      if (progress?.status !== "working") return onResult(job, progress, thread.name);
      onProgress?.(job, progress.fraction, thread.name);
    }
  }

  try {
    signal?.throwIfAborted();
    await new Promise((resolve, reject) => {
      signal?.addEventListener("abort", () => reject(signal.reason), { signal: ended.signal });
      const assign = () => {
        while (queue.length > 0 && idle.length > 0 && !ended.signal.aborted) {
          const thread = /** @type {Thread} */ (idle.pop());
          run(thread, /** @type {Job} */ (queue.shift()))
            .then(() => idle.push(thread))
            .then(assign, reject);
        }
        if (idle.length === threads.length) resolve(undefined);
      };
      assign();
    });
  } finally {
    ended.abort();
    for (const thread of threads) thread.end();
  }
}
