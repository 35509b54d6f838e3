// Gives the worker one job at a time. A new job ends the one before it.

/** @import { Remote } from "comlink" */
/** @import { tasks } from "./worker.js" */

import { wrap } from "comlink";

/** @typedef {Remote<typeof tasks>} Tasks */

export class Jobs {
  /** @type {{ worker: Worker, tasks: Tasks } | undefined} */
  #thread;
  /** @type {AbortController | undefined} */
  #running;
  #address;

  /** @param {string} source The worker's. Only a blob starts from `file://`. */
  constructor(source) {
    this.#address = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
  }

  /**
   * A job that is ended hears no more from the worker.
   * @param {(tasks: Tasks, signal: AbortSignal) => Promise<void>} job
   * @param {(error: Error) => void} onError
   */
  async run(job, onError) {
    this.cancel();
    const running = new AbortController();
    this.#running = running;
    try {
      const worker = this.#thread?.worker ?? new Worker(this.#address);
      this.#thread ??= { worker, tasks: wrap(worker) };
      const stopped = new Promise((_, reject) => {
        worker.onerror = () =>
          reject(new Error("The worker could not run. It is forbidden here, or ran out of memory."));
      });
      await Promise.race([job(this.#thread.tasks, running.signal), stopped]);
      if (!running.signal.aborted) this.#running = undefined;
    } catch (error) {
      if (running.signal.aborted) return;
      this.end();
      onError(/** @type {Error} */ (error));
    }
  }

  /** An idle worker is kept, with its solver loaded. */
  cancel() {
    if (this.#running) this.end();
  }

  end() {
    this.#running?.abort();
    this.#thread?.worker.terminate();
    this.#running = this.#thread = undefined;
  }
}
