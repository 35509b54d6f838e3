// Reads a board, a table of flags, a dictionary or a set as marks and unmarks.

/** @import { CellChange, Entry, Key, Success } from "../protocol.js" */
/** @import { Cell, Write } from "./setup.js" */

import { isStamped, withoutScratch } from "./habits.js";
import { findSetup } from "./setup.js";
import { idOf, isJump, readerFor } from "./squares.js";
import { Track } from "./track.js";

/** What programs store for "nothing", where a cell begins with nothing in it at all. @type {Set<unknown>} */
const NOTHING = new Set([null, "null", "NoneType"]);
const BLANK = new Set([...NOTHING, 0, -1, ""]);

/** @param {(CellChange | Success)[]} changes */
export function trackOfCells(changes) {
  const all = writesOf(changes);
  const rough = findSetup(all);
  const writes = rough ? withoutScratch(all, rough.empty) : all;
  const setup = writes.length < all.length ? findSetup(writes) : rough;
  if (!setup) return new Track();
  const reader = new Reader(setup, isStamped(writes.slice(setup.length), setup.empty));
  reader.track.isFlat = changes.some(([, , , found = [], stored]) => typeof (stored ?? found[0])?.[0] === "number");
  const [first, ...rest] = writes.slice(setup.length);
  if (first.stored && setup.hasZeroStart) reader.track.mark(first.stored.spot, first.site);
  // What the first store found is part of the setup.
  else reader.read(first.stored ? { ...first, found: [] } : first);
  for (const write of rest) reader.read(write);
  reader.track.restoreStart();
  return reader.track;
}

class Reader {
  track = new Track();
  #setup;
  #isStamped;
  /** What was last stored in each cell. @type {Map<number, Cell["value"]>} */
  #values = new Map();

  /**
   * @param {NonNullable<ReturnType<typeof findSetup>>} setup
   * @param {boolean} isStamped
   */
  constructor(setup, isStamped) {
    this.#setup = setup;
    this.track.array = setup.array;
    this.track.isPadded = setup.isPadded;
    this.track.holes = setup.holes;
    for (const cell of setup.marks) this.#store(cell);
    this.#isStamped = isStamped;
  }

  /** @param {Write} write */
  read({ site, found, stored, isSuccess }) {
    if (isSuccess) return this.track.succeed(site);
    const isNews = (/** @type {Cell} */ { spot, value }) => this.#setup.scenery.get(idOf(spot)) !== value;
    const cells = (stored ? [...found, stored] : found).filter(isNews);
    const [only] = cells;
    const isRenumbered = only && !stored && this.track.indexOf(only.spot) >= 0 && !this.#isErasure(only);
    if (cells.length === 1 && !isRenumbered) this.#store(only);
    else this.#replace(cells, site);
  }

  /** @param {Cell} cell */
  #isErasure({ spot, value }) {
    const { empty } = this.#setup;
    if (!NOTHING.has(empty)) return value === empty;
    // On a free square, 0 is the first number.
    return BLANK.has(value) && (value !== 0 || this.track.indexOf(spot) >= 0);
  }

  /** @param {Cell} cell */
  #beginsAttempt(cell) {
    const knight = this.track.path.at(-1);
    return this.#isStamped && knight && !this.#isErasure(cell) && cell.value !== this.#values.get(idOf(knight));
  }

  /** @param {Cell} cell */
  #store(cell) {
    const { spot, value, site } = cell;
    if (this.#beginsAttempt(cell)) this.track.truncate(0, site);
    const at = this.track.indexOf(spot);
    // A caller and its callee may both mark a square; and an undo with the wrong value leaves it marked.
    const isRepeat = at === this.track.path.length - 1;
    const isFailedUndo = !(Number(value) > 0) && value !== this.#values.get(idOf(spot));
    if (this.#isErasure(cell)) this.track.unmark(spot, site);
    else if (at < 0 || !(isRepeat || isFailedUndo)) this.track.mark(spot, site);
    this.#values.set(idOf(spot), value);
  }

  /**
   * Several cells differ at once, as between two copies of a board: goes back to where they agree, and on from there.
   * @type {(cells: Cell[], site: number) => void}
   */
  #replace(cells, site) {
    const { track } = this;
    const changed = new Set(cells.map(({ spot }) => idOf(spot)));
    const firstChanged = track.path.findIndex((spot) => changed.has(idOf(spot)));
    const agreed = firstChanged < 0 ? track.path.length : firstChanged;
    const kept = track.path.slice(agreed).filter((spot) => !changed.has(idOf(spot)));
    const marks = cells.filter((cell) => !this.#isErasure(cell));
    marks.push(...kept.map((spot) => ({ spot, value: this.#values.get(idOf(spot)) ?? null, site })));
    marks.sort((a, b) => Number(a.value) - Number(b.value));
    track.truncate(agreed, site);
    // Flags have no order of their own, so they are followed from jump to jump.
    while (marks.length > 0) {
      const next = marks.findIndex(({ spot, value }) => value === marks[0].value && isJump(track.path.at(-1), spot));
      this.#store(marks.splice(Math.max(next, 0), 1)[0]);
    }
  }
}

/**
 * @param {(CellChange | Success)[]} changes
 * @returns {Write[]}
 */
function writesOf(changes) {
  /** @type {Key[]} */
  const touched = changes.flatMap(([, , , found = [], stored]) =>
    (stored ? [stored] : found.slice(-2)).map(([key]) => key),
  );
  const read = readerFor(touched);
  return changes.map(([kind, site, , found = [], stored]) => {
    /** @type {(entry: Entry) => Cell[]} */
    const cellOf = ([key, value]) => {
      const spot = read(key);
      return spot ? [{ spot, value: Array.isArray(value) ? `${value}` : value, site }] : [];
    };
    const [cell] = stored ? cellOf(stored) : [];
    const others = found.flatMap(cellOf).filter(({ spot }) => !cell || idOf(spot) !== idOf(cell.spot));
    return { site, found: others, stored: cell, isSuccess: kind === "success" };
  });
}
