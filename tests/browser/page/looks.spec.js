import { pathToFileURL } from "node:url";
import {
  caption,
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  frames,
  LONG,
  ROOT,
  ready,
  share,
  test,
} from "../fixtures.js";

const VIEWS = [
  "size=5&method=dfs&step=21",
  "size=7&start=0,1",
  "size=1000",
  "start=2,4&method=greedy",
  "mode=compare&start=0,1&method=divide-and-conquer most-moves dfs&step=3000000",
  "size=0",
  "mode=play&start=0,0",
  "mode=verify&tour=0 3 6%0A5 X 1%0A7 2 4",
  "mode=compare&size=5",
  "mode=compare&view=starts&size=5",
  "mode=compare&view=moves&size=5",
  "mode=count&size=5",
];

for (const [colorScheme, width] of [
  ["light", 1280],
  ["dark", 360],
]) {
  test.describe(`${colorScheme} at ${width} px`, width > 360 ? LONG : {}, () => {
    test.use({ colorScheme, viewport: { width, height: 800 } });

    test("every mode fits and passes axe, with everything unfolded", LONG, async ({ open, page }) => {
      for (const query of VIEWS) {
        const widget = await open(query);
        await widget
          .locator("details")
          .evaluateAll((all) => all.map((section) => section.toggleAttribute("open", true)));
        await frames(page, 3);
        await expectNoSidewaysScroll(page);
        await expectAccessible(page);
      }
      await share(page, "Embed");
      await expectAccessible(page);
    });

    test("the lesson, from file://, fits and passes axe, and every figure works", async ({ page }) => {
      await page.goto(pathToFileURL(`${ROOT}dist/learn.html`).href);
      for (const figure of await page.locator("knights-tour").all()) {
        await figure.scrollIntoViewIfNeeded();
        await expect(caption(await ready(figure))).toContainText(/\w/);
      }
      await expect(page.locator(".alert")).toHaveCount(0);
      await expectNoSidewaysScroll(page);
      await expectAccessible(page);
    });
  });
}
