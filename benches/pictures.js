// How much mending changes the seeded shapes, and how often the solver then finds a tour.

import { init, solve } from "../dist/index.js";
import { KINDS, shapeOf } from "../tests/shapes.js";
import { fitTour } from "../www/site/picture/fit.js";
import { textbook } from "./baseline.mjs";
import { report, round, time } from "./measure.js";

await init();

const baseline = await time(() => textbook(8, 8, [0, 0]));
report("JavaScript baseline, dfs on 8x8", baseline);

for (const [side, shapes] of [
  [32, 100],
  [80, 100],
  [320, 10],
  [996, 1],
]) {
  for (const kind of Object.keys(KINDS)) {
    let [worst, found, eased, squares, changed] = [0, 0, 0, 0, 0];
    for (let seed = 0; seed < shapes; seed++) {
      const shape = shapeOf(kind, side, seed);
      let closedSearches = 0;
      const ms = await time(() => {
        const fit = fitTour(shape, (search) => {
          closedSearches += Number(search.closed);
          return solve(search);
        });
        if (!fit) return;
        found++;
        squares += fit.tour.length - fit.added + fit.removed;
        changed += fit.added + fit.removed;
        fit.tour.free();
      }, 1);
      eased += Number(closedSearches > 1);
      worst = Math.max(worst, ms);
    }
    const remark = `${found} of ${shapes} toured, ${eased} thickened; ${round((100 * changed) / squares)}% of ${round(squares / found)} squares changed`;
    report(`${kind}, ${side} a side, worst`, worst, `${round(worst / baseline)} baselines; ${remark}`);
  }
}
