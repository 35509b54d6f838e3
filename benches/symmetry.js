import { init, solve } from "../dist/index.js";
import { textbook } from "./baseline.mjs";
import { report, round, time } from "./measure.js";

await init();
const unit = await time(() => textbook(8, 8, [0, 0]));

for (const [rows, cols, symmetry] of /** @type {const} */ ([
  [100, 100, "half-turn"],
  [99, 100, "half-turn"],
  [102, 102, "quarter-turn"],
])) {
  const times = [];
  for (let seed = 0; seed < 21; seed++) {
    const find = () => {
      const outcome = solve({ rows, cols, symmetry, seed });
      if (outcome.status !== "found") throw new Error(outcome.reason.message);
      outcome.tour.free();
    };
    times.push(await time(find, 1));
  }
  times.sort((a, b) => a - b);
  const remark = `${round(times[10] / unit)} baselines (target 0.5); worst ${round(times[20] / unit)}`;
  report(`${symmetry} on ${rows}x${cols}, median of 21 seeds`, times[10], remark);
}
