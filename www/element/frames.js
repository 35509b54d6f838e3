// One animation frame for every widget on the page, with one budget of work shared among them.

const BUDGET_MS = 11;

/** @typedef {(ms: number, elapsed: number) => void} Callback */

/** @type {Set<Callback>} */
let waiting = new Set();
let asked = 0;

/** @param {Callback} callback */
export function nextFrame(callback) {
  if (waiting.size === 0) {
    asked = performance.now();
    requestAnimationFrame(frame);
  }
  waiting.add(callback);
}

function frame() {
  const callbacks = waiting;
  const began = performance.now();
  // A tab that was hidden must not leap ahead.
  const elapsed = Math.min(began - asked, 100);
  waiting = new Set();
  for (const callback of callbacks) {
    try {
      callback(BUDGET_MS / callbacks.size, elapsed);
    } catch (error) {
      reportError(error);
    }
  }
  asked = began;
}
