// Seeded silhouettes of the kinds that pictures give.

function randomFrom(seed) {
  let state = 7919 * seed + 12345;
  return () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
}

const several = (count, make) => Array.from({ length: count }, make);

function nearSegment([x0, y0, x1, y1], x, y, reach) {
  const [dx, dy] = [x1 - x0, y1 - y0];
  const along = Math.max(0, Math.min(1, ((x - x0) * dx + (y - y0) * dy) / (dx * dx + dy * dy)));
  return Math.hypot(x - x0 - along * dx, y - y0 - along * dy) <= reach;
}

/** Seven-segment strokes, and two slants. */
const STROKES = ["0010", "0001", "1011", "0111", "0102", "1112", "0212", "0012", "1002"].map((ends) =>
  [...ends].map(Number),
);

/** Each gives a test of whether a point of the unit square is in the shape. */
export const KINDS = {
  blob(random) {
    const waves = several(6, () => [0.07 * random(), 7 * random()]);
    const radius = (angle) =>
      waves.reduce((sum, [height, shift], at) => sum + height * Math.sin((at + 2) * angle + shift), 0.33);
    return (x, y) => Math.hypot(x - 0.5, y - 0.5) < radius(Math.atan2(y - 0.5, x - 0.5));
  },
  islands(random) {
    const discs = several(7, () => [random(), random(), 0.05 + 0.1 * random()]);
    return (x, y) =>
      discs.some(([cx, cy, radius]) => Math.abs(x - cx) ** 1.4 + Math.abs(y - cy) ** 1.4 < radius ** 1.4);
  },
  letters(random) {
    const strokes = several(8, (_, at) =>
      STROKES.filter((_, stroke) => stroke === at || random() < 0.4).map((ends) =>
        ends.map((end, axis) => (axis % 2 ? 0.1 + 0.45 * (at >> 2) + 0.16 * end : 0.05 + 0.25 * (at % 4) + 0.14 * end)),
      ),
    ).flat();
    return (x, y) => strokes.some((stroke) => nearSegment(stroke, x, y, 0.025));
  },
  strokes(random, side) {
    const strokes = several(6, () => several(4, random));
    return (x, y) => strokes.some((stroke, at) => nearSegment(stroke, x, y, (0.55 + 0.25 * (at % 3)) / side));
  },
  photo(random) {
    const waves = several(24, (_, at) => [1.2 ** at * 4, 7 * random(), 7 * random()]);
    const tone = (x, y) =>
      waves.reduce(
        (sum, [pitch, turn, shift]) =>
          sum + Math.sin(pitch * (x * Math.cos(turn) + y * Math.sin(turn)) + shift) / pitch ** 0.7,
        0,
      );
    return (x, y) => tone(x, y) + 0.2 * (random() - 0.5) > 0;
  },
};

export function shapeOf(kind, side, seed) {
  const isIn = KINDS[kind](randomFrom(seed), side);
  const cells = new Uint8Array(side * side).map((_, at) => isIn((at % side) / side, Math.floor(at / side) / side));
  return { rows: side, cols: side, cells };
}
