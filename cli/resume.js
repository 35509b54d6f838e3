// The file in which `count --resume` keeps its finished jobs.

/** @import { Finished } from "../www/engine/count.js" */

import { createHash } from "node:crypto";
import {
  closeSync,
  fsyncSync,
  openSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { UsageError } from "./options.js";

const FORMAT = "knights-tour count";
/** Far more than any count writes. */
const MAX_BYTES = 64 << 20;

/** @param {unknown} contents */
const checksumOf = (contents) => createHash("sha256").update(JSON.stringify(contents)).digest("hex");

/**
 * Reads the file, if there is one. Throws, and leaves it as it is, unless it is whole and of this very count.
 * @param {string} name
 * @param {string} key The count's, from `countKey`.
 * @returns {{ finished: Finished, save(): void }}
 */
export function openResumeFile(name, key) {
  const problem = JSON.parse(key);
  /** @param {string} fault */
  const refusal = (fault) =>
    new UsageError(`${name} ${fault}. It is left as it is; name another file to start afresh.`);
  /** @type {<T>(verb: string, action: () => T) => T} */
  const attempt = (verb, action) => {
    try {
      return action();
    } catch (error) {
      throw new UsageError(`Cannot ${verb} ${name}: ${/** @type {Error} */ (error).message}.`);
    }
  };

  const stats = attempt("read", () => statSync(name, { throwIfNoEntry: false }));
  if (stats && (!stats.isFile() || stats.size > MAX_BYTES)) throw refusal("is not the file of a count");
  const path = stats ? realpathSync(name) : name;
  /** @type {Finished} */
  let finished = {};
  if (stats?.size) {
    const { checksum, ...saved } = parse(attempt("read", () => readFileSync(path, "utf8")));
    if (saved.format !== FORMAT || checksum !== checksumOf(saved))
      throw refusal("is damaged, or not the file of a count");
    const { scheme, ...theirs } = saved.problem;
    if (scheme !== problem.scheme) throw refusal("was written by a version that cuts its jobs another way");
    if (JSON.stringify(saved.problem) !== key)
      throw refusal(`is the count of another problem, ${JSON.stringify(theirs)}`);
    finished = saved.finished;
  }

  function save() {
    const contents = { format: FORMAT, problem, finished };
    attempt("write", () => replace(path, `${JSON.stringify({ ...contents, checksum: checksumOf(contents) })}\n`));
  }
  // A file that cannot be written is better found before the first job than after it.
  if (!stats?.size) save();
  return { finished, save };
}

/** @param {string} text */
function parse(text) {
  try {
    return JSON.parse(text) ?? {};
  } catch {
    return {};
  }
}

/** By renaming, so that whenever the process is killed, the file is whole. @type {(path: string, text: string) => void} */
function replace(path, text) {
  const draft = `${path}.${process.pid}.tmp`;
  const file = openSync(draft, "w");
  try {
    writeFileSync(file, text);
    fsyncSync(file);
  } catch (error) {
    rmSync(draft);
    throw error;
  } finally {
    closeSync(file);
  }
  renameSync(draft, path);
}
