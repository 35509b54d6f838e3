// A container's history as marks and unmarks, before anything is known of the board.

/** @import { Box, Spot } from "./squares.js" */

import { idOf, isJump, isNearJump, spotsOf } from "./squares.js";

/** @typedef {{ action: "mark" | "unmark" | "succeed", spot: Spot, site: number }} Step */

export class Track {
  /** @type {Step[]} */
  steps = [];
  /** The squares that are marked, oldest first. @type {Spot[]} */
  path = [];
  /** The cells that the container holds, if it holds the empty ones too. @type {Box | undefined} */
  array;
  /** Whether a border was found and cut from `array`. */
  isPadded = false;
  /** Whether its keys are single numbers, of which some width always makes a few knight's moves. */
  isFlat = false;
  /** Cells that were never free. @type {Spot[]} */
  holes = [];
  deepest = 0;
  /** Marks that followed another, and those of them that were a knight's move from it. */
  moves = 0;
  jumps = 0;
  /** Whether the jumps went up, down, left and right. */
  #directions = new Set();
  /** Whether a move went farther than a slip in a table would take it. */
  #hasLeapt = false;
  #nearJumps = 0;
  /** Where the path began, each time. @type {Map<number, Spot>} */
  #starts = new Map();

  /** @type {(spot: Spot, site: number) => void} */
  mark(spot, site) {
    const from = this.path.at(-1);
    if (from) this.moves += 1;
    else this.#starts.set(idOf(spot), spot);
    if (from && isNearJump(from, spot)) this.#nearJumps += 1;
    this.#hasLeapt ||= from !== undefined && spot.some((at, axis) => Math.abs(at - from[axis]) > 2);
    if (from && isJump(from, spot)) {
      this.jumps += 1;
      this.#directions.add(spot[0] < from[0] ? "up" : "down").add(spot[1] < from[1] ? "left" : "right");
    }
    this.deepest = Math.max(this.deepest, this.path.push(spot));
    this.steps.push({ action: "mark", spot, site });
  }

  /** @type {(spot: Spot, site: number) => void} */
  unmark(spot, site) {
    const at = this.indexOf(spot);
    if (at < 0) return;
    this.path.splice(at, 1);
    this.steps.push({ action: "unmark", spot, site });
  }

  /** @type {(length: number, site: number) => void} */
  truncate(length, site) {
    for (const spot of this.path.slice(length).reverse()) this.unmark(spot, site);
  }

  /** @param {number} site */
  succeed(site) {
    const spot = this.path.at(-1);
    if (spot && this.steps.at(-1)?.action === "mark") this.steps.push({ action: "succeed", spot, site });
  }

  /** @param {Spot} spot */
  indexOf(spot) {
    return this.path.findLastIndex((other) => idOf(other) === idOf(spot));
  }

  /** A search that begins on each neighbour of one square in turn has that square for its start, and never marked it. */
  restoreStart() {
    const starts = [...this.#starts.values()];
    if (!this.array || starts.length < 2 || starts.length > 8) return;
    const spots = spotsOf(this.array);
    const isHub = (/** @type {Spot} */ hub) =>
      starts.every((start) => isJump(hub, start)) && spots.filter((spot) => isJump(hub, spot)).length === starts.length;
    const hub = spots.find(isHub);
    if (hub) this.steps.unshift({ ...this.steps[0], spot: hub });
  }

  get jumpRate() {
    return this.jumps / Math.max(this.moves, 1);
  }

  /** Queens, placed row by row, are often a knight's move apart too; but they only ever go down. */
  get looksLikeKnight() {
    if (this.array && !this.isFlat && this.moves > 1 && this.#nearJumps === this.moves) return true;
    const roams = this.#directions.size === 4;
    const least = this.isFlat || this.#hasLeapt ? 0.45 : 0.2;
    return this.jumpRate >= (roams ? least : 0.7) && (this.jumps > 3 || !this.isFlat);
  }
}
