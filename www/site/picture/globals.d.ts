/** The text of `worker.js`, which the build fills in. */
declare const WORKER_SOURCE: string;
