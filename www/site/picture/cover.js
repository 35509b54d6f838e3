// Gives every square two moves, which covers the shape with loops. It adds squares only where no such cover exists.

/** @import { Grid } from "./grid.js" */

import { HOLE, NONE, OPEN } from "./grid.js";

/** While so many squares of a colour are short, and for so many rounds, they are relieved all at once. */
const CROWD = { squares: 8, rounds: 8 };
/** After this many rounds of adding, the squares that are still short are removed, which must come to an end. */
const ROUNDS = 60;

/** Trees of paths whose moves are free and held by turns, one from each square that is short of moves. */
class Forest {
  /** @param {Grid} grid */
  constructor(grid) {
    this.grid = grid;
    const list = () => new Int32Array(grid.cells.length);
    /** For a square of its root's colour: that root, the square two moves nearer to it, and the square between. */
    this.root = list();
    this.parent = list();
    this.via = list();
    this.queue = list();
  }

  /**
   * Grows the trees. A tree that meets a short square swaps the moves on its path there, and stops.
   * @param {number[]} roots Of one colour.
   * @returns {boolean} Whether any did. If none did, `root` holds all that they can reach.
   */
  grow(roots) {
    const { grid, root, parent, via, queue } = this;
    const { cells, moves, partners } = grid;
    const isDone = new Uint8Array(cells.length);
    root.fill(NONE);
    let [length, hasGained] = [0, false];
    for (const square of roots) root[square] = queue[length++] = square;
    for (let at = 0; at < length; at++) {
      const square = queue[at];
      const tree = root[square];
      for (let move = 0; move < 8 && !isDone[tree]; move++) {
        const next = square + moves[move];
        if (cells[next] !== OPEN || isDone[next] || grid.holds(square, next)) continue;
        if (partners[2 * next + 1] === NONE) {
          this.#swap(square, next);
          isDone[tree] = 1;
          hasGained = true;
          break;
        }
        isDone[next] = 1;
        for (let slot = 2 * next; slot < 2 * next + 2; slot++) {
          const partner = partners[slot];
          if (root[partner] !== NONE) continue;
          root[partner] = tree;
          parent[partner] = square;
          via[partner] = next;
          queue[length++] = partner;
        }
      }
    }
    return hasGained;
  }

  /** @type {(last: number, end: number) => void} */
  #swap(last, end) {
    let [square, next] = [last, end];
    for (; square !== this.root[square]; [square, next] = [this.parent[square], this.via[square]]) {
      this.grid.unlink(square, this.via[square]);
      this.grid.link(square, next);
    }
    this.grid.link(square, next);
  }
}

/** In reading order, each square takes the first moves that it can. @param {Grid} grid */
function draft(grid) {
  for (const square of grid.squares()) {
    for (const move of grid.moves) {
      const next = square + move;
      const isFree = grid.cells[next] === OPEN && grid.need(next) > 0 && !grid.holds(square, next);
      if (isFree && grid.need(square) > 0) grid.link(square, next);
    }
  }
}

/**
 * Opens holes that the trees reach. The best serves two needs at once, and lies snug against the outline.
 * @type {(forest: Forest, roots: number[]) => void}
 */
function relieve({ grid, root }, roots) {
  const { cells, moves, touches } = grid;
  const needs = new Map(roots.map((square) => [square, grid.need(square)]));
  /** The trees that a hole would serve: two at most, those that are right beside it first. @param {number} hole */
  const served = (hole) => {
    const near = Array.from(moves, (move) => hole + move).filter((square) => root[square] !== NONE);
    /** @type {number[]} */
    const trees = [];
    for (const square of near.sort((a, b) => grid.need(b) - grid.need(a))) {
      const tree = root[square];
      if (trees.length < 2 && (needs.get(tree) ?? 0) > Number(trees[0] === tree)) trees.push(tree);
    }
    return trees;
  };
  /** @type {Set<number>} */
  const holes = new Set();
  for (let square = 0; square < root.length; square++) {
    if (root[square] !== NONE) for (const move of moves) if (cells[square + move] === HOLE) holes.add(square + move);
  }
  const offers = [...holes].map((hole) => ({
    hole,
    trees: served(hole),
    fit: grid.openAround(hole, moves) + grid.openAround(hole, touches),
  }));
  offers.sort((a, b) => b.trees.length - a.trees.length || b.fit - a.fit);
  /** A tree that could share a hole waits for the next round, rather than take one for itself. @type {Set<number>} */
  const waiting = new Set();
  for (const { hole, trees } of offers) {
    if (trees.length === 2) for (const tree of trees) waiting.add(tree);
    else if (waiting.has(trees[0])) continue;
    const now = served(hole);
    if (now.length < trees.length) continue;
    for (const tree of now) needs.set(tree, (needs.get(tree) ?? 0) - 1);
    if (now.length === 1) waiting.add(now[0]);
    cells[hole] = OPEN;
  }
}

/**
 * Opens the fewest holes that let a path of free and held moves run from one short square to another.
 * The path may cross itself, and then helps less than it promised; the next round sees to that.
 * @type {(forest: Forest, first: number, settled: Set<number>) => void}
 */
function tunnel({ grid, parent }, first, settled) {
  const { cells, moves, partners } = grid;
  parent.fill(NONE);
  parent[first] = first;
  for (let level = [first]; level.length > 0; ) {
    const holes = [];
    for (const square of level) {
      for (let move = 0; move < 8; move++) {
        const next = square + moves[move];
        if (cells[next] === HOLE) holes.push(next, square);
        if (cells[next] !== OPEN || grid.holds(square, next) || next === parent[square]) continue;
        if (grid.need(next) > Number(next === first) && !settled.has(next)) {
          for (let at = square; at !== first; at = parent[at]) cells[at] = OPEN;
          settled.add(first).add(next);
          return;
        }
        for (let slot = 2 * next; slot < 2 * next + 2; slot++) {
          if (partners[slot] === NONE || parent[partners[slot]] !== NONE) continue;
          parent[partners[slot]] = square;
          level.push(partners[slot]);
        }
      }
    }
    level = [];
    for (let at = 0; at < holes.length; at += 2) {
      if (parent[holes[at]] !== NONE) continue;
      parent[holes[at]] = holes[at + 1];
      level.push(holes[at]);
    }
  }
  if (settled.size === 0) grid.remove(first);
}

/** @param {Grid} grid */
export function cover(grid) {
  const forest = new Forest(grid);
  /** The squares of a colour that stay short however the moves are chosen. @param {number} colour */
  const shortOf = (colour) => {
    let short = grid.squares().filter((square) => square % 2 === colour && grid.need(square) > 0);
    while (short.length > 0 && forest.grow(short)) short = short.filter((square) => grid.need(square) > 0);
    return short;
  };
  draft(grid);
  for (let round = 0, idle = 0; idle < 2; round++) {
    const short = shortOf(round % 2);
    idle = short.length > 0 ? 0 : idle + 1;
    if (round >= ROUNDS) for (const square of short) grid.remove(square);
    else if (short.length > CROWD.squares && round < CROWD.rounds) relieve(forest, short);
    else {
      const settled = new Set();
      for (const square of short) if (!settled.has(square)) tunnel(forest, square, settled);
    }
  }
}
