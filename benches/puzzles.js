import { init, puzzle, solve } from "../dist/index.js";
import { textbook } from "./baseline.mjs";
import { report, round, time } from "./measure.js";

await init();
const unit = await time(() => textbook(8, 8, [0, 0]));

/** @type {(title: string, times: number[], target: number) => void} */
function reportMedian(title, times, target) {
  const sorted = times.toSorted((a, b) => a - b);
  const [median, worst] = [sorted[sorted.length >> 1], sorted[sorted.length - 1]];
  report(title, median, `${round(median / unit)} baselines (target ${target}); worst ${round(worst / unit)}`);
}

for (const difficulty of /** @type {const} */ (["easy", "medium", "hard"])) {
  const [making, solving, counts] = /** @type {number[][]} */ ([[], [], []]);
  for (let seed = 0; seed < 15; seed++) {
    const began = performance.now();
    const made = puzzle({ rows: 8, seed, difficulty });
    making.push(performance.now() - began);
    solving.push(await time(() => solve(made), 1));
    counts.push(made.clues.length);
  }
  reportMedian(`make 8x8, ${difficulty}, ${Math.min(...counts)} to ${Math.max(...counts)} clues`, making, 3);
  reportMedian("solve it", solving, 0.5);
}
