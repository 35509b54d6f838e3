// Seeded families of shaped boards, and their moves, worked out with no help from the solver.

/** A whole number below its argument, at each call. */
export function seeded(seed) {
  let state = (seed * 7919 + 1) % 2147483647;
  return (below) => {
    state = (state * 48271) % 2147483647;
    return Math.floor((state / 2147483647) * below);
  };
}

export const allSquares = (rows, cols) => Array.from({ length: rows * cols }, (_, at) => [(at / cols) | 0, at % cols]);

/** Where a piece lands from a square of a flat board, holes included. */
export function landings({ rows, cols = rows, wrap, piece: [a, b] = [1, 2] }, [row, col]) {
  const found = new Map();
  for (const [down, across] of [a, -a].flatMap((short) =>
    [b, -b].flatMap((long) => [
      [short, long],
      [long, short],
    ]),
  )) {
    const y = wrap === "torus" ? (row + down + b * rows) % rows : row + down;
    const x = wrap ? (col + across + b * cols) % cols : col + across;
    if (y >= 0 && y < rows && x >= 0 && x < cols && (y !== row || x !== col)) found.set(y * cols + x, [y, x]);
  }
  return [...found.values()];
}

/** A tenth holes, half on each colour, each of which leaves its neighbours four moves or more. */
export function holed(side, seed) {
  const random = seeded(seed);
  const board = { rows: side, holes: [], closed: true };
  const isHole = new Uint8Array(side * side);
  const moves = (from) => landings(board, from).filter(([row, col]) => !isHole[row * side + col]);
  while (board.holes.length < 2 * Math.round(side ** 2 / 20)) {
    const [row, col] = [random(side), random(side)];
    if ((row + col) % 2 !== board.holes.length % 2 || isHole[row * side + col]) continue;
    if (moves([row, col]).some((neighbour) => moves(neighbour).length <= 4)) continue;
    isHole[row * side + col] = 1;
    board.holes.push([row, col]);
  }
  return board;
}

/** Adds holes until the colours are equal, so that counting them decides nothing. */
export function balanced({ rows, cols = rows, ...rest }, isHole, random) {
  const [holes, colours] = [[], [[], []]];
  for (const [row, col] of allSquares(rows, cols))
    (isHole(row, col) ? holes : colours[(row + col) % 2]).push([row, col]);
  const [fewer, more] = colours.sort((a, b) => a.length - b.length);
  while (more.length > fewer.length) holes.push(...more.splice(random(more.length), 1));
  return { rows, cols, holes, ...rest };
}

/** Square rooms between walls two thick, with a narrow door in most walls. */
export function rooms(seed) {
  const random = seeded(seed);
  const [width, count] = [6 + random(6), 3 + random(3)];
  const pitch = width + 2;
  const doors = Array.from({ length: 2 * count * count }, () => [random(width - 1), random(10) && 1 + random(2)]);
  const isDoor = (along, through, way) => {
    const [from, size] = doors[2 * (Math.floor(along / pitch) * count + Math.floor(through / pitch)) + way];
    return along % pitch >= from && along % pitch < from + size;
  };
  const isWall = (row, col) =>
    (col % pitch >= width && !isDoor(row, col, 0)) || (row % pitch >= width && !isDoor(col, row, 1));
  return balanced({ rows: count * pitch - 2, closed: seed % 4 === 0 }, isWall, random);
}

/** Blocks that touch only at their corners. */
export function checker(seed) {
  const random = seeded(seed);
  const width = 5 + random(4);
  const isHole = (row, col) => (Math.floor(row / width) + Math.floor(col / width)) % 2 === 1 || random(100) === 0;
  return balanced({ rows: width * (4 + 2 * random(3)) }, isHole, random);
}

export function fourRows(seed) {
  const random = seeded(seed);
  const cols = 2 * (250 + random(1000));
  const wrap = seed % 3 === 0 ? "cylinder" : undefined;
  return balanced({ rows: 4, cols, wrap, closed: true }, () => random(2 * cols) === 0, random);
}
