// Every labelled program, through the real sandbox. It takes minutes, so it has its own command.

import { labelled, mismatch } from "../../programs.js";
import { expect, test } from "../fixtures.js";

for (const folder of ["samples", "styles", "held-out", "awkward", "endings"]) {
  test(`the programs in ${folder} get their labels`, async ({ page, open }) => {
    await open();
    const misses = [];
    for (const label of labelled(folder).filter(({ language }) => language)) {
      const { language, source, stdin, args } = label;
      const program = { language, source, stdin, args };
      const review = await page.evaluate((program) => KnightsTour.checkProgram(program), program);
      const miss = mismatch(label, review);
      if (miss) misses.push(`${label.name}: ${miss}. ${review.summary}`);
    }
    expect(misses).toEqual([]);
  });
}
