import { assertTour } from "../../judge.js";
import { caption, expect, LONG, pick, press, ready, spot, test } from "../fixtures.js";

test.use({ hasTouch: true });

test("a game has undo and redo, survives a reload, and can be finished", async ({ open, page }) => {
  const widget = await open("mode=play&size=6");
  for (const square of [
    [0, 0],
    [2, 1],
    [4, 0],
    [4, 1],
  ])
    await pick(widget, square, 6);
  await expect(caption(widget)).toContainText("(4,1) is no knight move from (4,0)");
  await press(widget, "Undo");
  await expect(caption(widget)).toContainText("2 of 36");
  await press(widget, "Redo");
  await expect(page).toHaveURL(/4,0/);
  await page.reload();
  await expect(caption(widget)).toContainText("3 of 36");
  await press(widget, "Finish it for me");
  await expect(caption(widget)).toContainText(/tour!/);
  assertTour(
    {
      rows: 6,
      prefix: [
        [0, 0],
        [2, 1],
        [4, 0],
      ],
    },
    await widget.evaluate((it) => it.outcome.tour.path()),
  );
});

test("following the hints leads to a tour", LONG, async ({ open }) => {
  const widget = await open("mode=play&size=5&start=2,2");
  for (let move = 1; move < 25; move++) {
    await press(widget, "Hint");
    await expect(caption(widget)).toContainText("leads to a tour");
    const [, row, col] = (await caption(widget).textContent()).match(/\((\d),(\d)\) leads/);
    await pick(widget, [+row, +col], 5);
    await expect(caption(widget)).not.toContainText("leads to a tour");
  }
  await expect(caption(widget)).toContainText("A tour!");
});

test("a lost game names the move that lost it", async ({ open }) => {
  const widget = await open("mode=play&size=5&prefix=0,0 2,1 3,3 1,2 2,4");
  await expect(caption(widget)).toContainText(/No tour remains.*lost it/s);
  await press(widget, "Go back to before it");
  await expect(caption(widget)).toContainText("still possible");
});

test("a game's moves stay out of Solve, and are there on return", async ({ open }) => {
  const widget = await open("mode=play&size=5&start=0,0&prefix=0,0 2,1 3,3 1,2 2,4");
  await press(widget, "Check");
  await press(widget, "Solve");
  await expect(caption(widget)).toContainText("found and verified");
  await press(widget, "Try it");
  await expect(caption(widget)).toContainText("No tour remains");
});

test("an embedded game is played by touch, and survives a reload", async ({ host, page }) => {
  const widget = await ready(await host('<knights-tour mode="play" size="5" start="0,0"></knights-tour>'));
  await page.touchscreen.tap(...(await spot(widget, [1, 2], 5)));
  await expect(caption(widget)).toContainText("2 of 25");
  await page.reload();
  await expect(caption(widget)).toContainText("2 of 25");
});
