// Keeps a game across a reload, for a widget in a page whose URL does not follow it.

/** @import { Changes } from "../state/attributes.js" */
/** @import { State } from "../state/state.js" */

import { BOARD, PUZZLE, picked } from "../state/attributes.js";

const SAVED = [...BOARD, ...PUZZLE];

/**
 * Runs something with the tab's storage, which a sandbox or a privacy setting may refuse.
 * @type {<T>(use: (storage: Storage) => T) => T | undefined}
 */
function withStorage(use) {
  try {
    return use(sessionStorage);
  } catch {
    return undefined;
  }
}

function isReload() {
  const [visit] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  return visit?.type === "reload";
}

export class SavedGame {
  /** The board that the page first gave. @type {string | undefined} */
  #opening;
  #element;

  /** @param {Element} element */
  constructor(element) {
    this.#element = element;
  }

  /**
   * Saves the game. The first time, on a reloaded page that gives the same board as before, it returns the saved one.
   * A page that has put the game in its URL gives another board, and so is left alone.
   * @type {(state: State) => Changes | undefined}
   */
  follow({ mode, isGame, attributes }) {
    const isFirst = this.#opening === undefined;
    const board = picked(attributes, SAVED);
    this.#opening ??= JSON.stringify([mode, board]);
    if (!isGame) return;
    const key = `knights-tour ${location.pathname} ${[...document.querySelectorAll("knights-tour")].indexOf(this.#element)}`;
    const saved = isFirst && isReload() && withStorage((storage) => JSON.parse(storage.getItem(key) ?? ""));
    if (saved?.opening === this.#opening) return picked(saved.board, SAVED);
    withStorage((storage) => storage.setItem(key, JSON.stringify({ opening: this.#opening, board })));
  }
}
