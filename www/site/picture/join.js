// Joins the loops of a cover. Two loops each drop a move, and their four loose ends are tied across: directly where
// they can be, and else by two chains of new squares, which make a bridge.

/** @import { Grid } from "./grid.js" */

import { HOLE, NONE, OPEN } from "./grid.js";

/** How many places are tried for a bridge. */
const TRIES = 60;
/** How far a chain may stray from the straight line. */
const STRAY = 2.3;
/** A loop with more of the picture than this is kept, whatever its bridge costs. */
const MAX_DROPPED = 1 / 200;

/** @typedef {{ squares: number[] }} Loop Empty once it has been joined to another. */
/** @typedef {[number[], number[]]} Bridge Two chains, each from a square of one loop to a square of the other. */

class Loops {
  /** @type {Loop[]} */
  all = [];

  /** @param {Grid} grid */
  constructor(grid) {
    this.grid = grid;
    /** Each square's place in `all`. */
    this.label = new Int32Array(grid.cells.length).fill(NONE);
    for (const first of grid.squares()) {
      if (this.label[first] !== NONE) continue;
      const squares = [];
      for (let square = first; this.label[square] === NONE; ) {
        this.label[square] = this.all.length;
        squares.push(square);
        const next = grid.partners[2 * square];
        square = this.label[next] === NONE ? next : grid.partners[2 * square + 1];
      }
      this.all.push({ squares });
    }
  }

  /** The smallest first. */
  get left() {
    return this.all.filter(({ squares }) => squares.length > 0).sort((a, b) => a.squares.length - b.squares.length);
  }

  /** @param {Bridge} bridge */
  build(bridge) {
    const { grid, label, all } = this;
    const [[a, c], [b, d]] = bridge.map((chain) => [chain[0], chain[chain.length - 1]]);
    grid.unlink(a, b);
    grid.unlink(c, d);
    const [lesser, greater] = [label[a], label[c]].sort((x, y) => all[x].squares.length - all[y].squares.length);
    for (const square of [...all[lesser].squares.splice(0), ...bridge.flatMap((chain) => chain.slice(1, -1))]) {
      grid.cells[square] = OPEN;
      label[square] = greater;
      all[greater].squares.push(square);
    }
    for (const chain of bridge) for (let at = 1; at < chain.length; at++) grid.link(chain[at - 1], chain[at]);
  }

  /** A bridge that needs no new square. @type {(loop: Loop) => Bridge | undefined} */
  swapFrom({ squares }) {
    const { grid, label } = this;
    for (const a of squares) {
      for (const move of grid.moves) {
        const c = a + move;
        if (grid.cells[c] !== OPEN || label[c] === label[a]) continue;
        for (const b of grid.partnersOf(a)) {
          const d = grid.partnersOf(c).find((partner) => grid.moves.includes(partner - b));
          if (d !== undefined)
            return [
              [a, c],
              [b, d],
            ];
        }
      }
    }
  }

  /** Squares of the loop, each with one of another loop that is near it across holes. @param {Loop} loop */
  crossings({ squares }) {
    const { grid, label } = this;
    /** The square of the loop that each hole was reached from. @type {Map<number, number>} */
    const origins = new Map();
    const found = [];
    for (let front = squares, spare = 2; front.length > 0 && spare > 0; spare -= Number(found.length > 0)) {
      const further = [];
      for (const square of front) {
        const from = origins.get(square) ?? square;
        for (const move of grid.moves) {
          const to = square + move;
          if (grid.cells[to] === OPEN && label[to] !== label[from]) {
            const [[y0, x0], [y1, x1]] = [grid.place(from), grid.place(to)];
            found.push({ from, to, gap: Math.hypot(y1 - y0, x1 - x0) });
          } else if (grid.cells[to] === HOLE && !origins.has(to)) {
            origins.set(to, from);
            further.push(to);
          }
        }
      }
      front = further;
    }
    return found.sort((a, b) => a.gap - b.gap).slice(0, TRIES);
  }

  /** The shortest that is found. @type {(loop: Loop) => Bridge | undefined} */
  bridgeFrom(loop) {
    const { grid } = this;
    /** @type {Bridge | undefined} */
    let best;
    for (const { from, to } of this.crossings(loop)) {
      const first = chain(grid, from, to, []);
      if (!first) continue;
      for (const b of grid.partnersOf(from)) {
        for (const d of grid.partnersOf(to)) {
          const second = chain(grid, b, d, first);
          if (second && (!best || costOf([first, second]) < costOf(best))) best = [first, second];
        }
      }
      // Short of a swap, nothing is cheaper.
      if (best && costOf(best) <= 2) break;
    }
    return best;
  }
}

/** @param {Bridge} bridge */
const costOf = ([first, second]) => first.length + second.length - 4;

/**
 * The fewest moves from one square to another, over holes that are near the line between them.
 * @type {(grid: Grid, from: number, to: number, taken: number[]) => number[] | undefined}
 */
function chain(grid, from, to, taken) {
  const [[y0, x0], [y1, x1]] = [grid.place(from), grid.place(to)];
  const [down, across] = [y1 - y0, x1 - x0];
  /** @param {number} square */
  const isNear = (square) => {
    const [y, x] = grid.place(square);
    const along = Math.max(0, Math.min(1, ((y - y0) * down + (x - x0) * across) / (down ** 2 + across ** 2)));
    return (y - y0 - along * down) ** 2 + (x - x0 - along * across) ** 2 <= STRAY ** 2;
  };
  const barred = new Set(taken);
  const onward = new Map([[to, NONE]]);
  for (const square of onward.keys()) {
    for (const move of grid.moves) {
      const next = square + move;
      if (next === from) {
        const squares = [from];
        for (let at = square; at !== NONE; at = onward.get(at) ?? NONE) squares.push(at);
        return squares;
      }
      if (grid.cells[next] === HOLE && !onward.has(next) && !barred.has(next) && isNear(next)) onward.set(next, square);
    }
  }
}

/** A loop that no bridge can reach is left for the solver, which has more ways to join it. @param {Grid} grid */
export function join(grid) {
  const loops = new Loops(grid);
  const mostDropped = MAX_DROPPED * grid.squares().length;
  /** @param {Loop} loop */
  const swap = (loop) => {
    const bridge = loops.swapFrom(loop);
    if (bridge) loops.build(bridge);
    return Boolean(bridge);
  };
  /** @param {Loop} loop */
  const span = (loop) => {
    const bridge = loops.bridgeFrom(loop);
    if (!bridge) return false;
    // Dropping a square that was added undoes a change.
    const loss = loop.squares.reduce((sum, square) => sum + (grid.given[square] === OPEN ? 1 : -1), 0);
    const isTrifle =
      loss < costOf(bridge) && loop.squares.filter((at) => grid.given[at] === OPEN).length <= mostDropped;
    if (isTrifle) for (const square of loop.squares.splice(0)) grid.remove(square);
    else loops.build(bridge);
    return true;
  };
  /** A loop that has grown waits for the next pass, so that the small ones go first. @param {typeof swap} action */
  const pass = (action) => {
    const turns = loops.left.slice(0, -1).map((loop) => ({ loop, size: loop.squares.length }));
    return turns.filter(({ loop, size }) => loop.squares.length === size && action(loop)).length > 0;
  };
  while (pass(swap) || pass((loop) => swap(loop) || span(loop)));
}
