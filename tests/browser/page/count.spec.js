import { caption, enter, expect, pixels, press, test } from "../fixtures.js";

test("a count states its convention, and its tours can be browsed", async ({ open }) => {
  const widget = await open("mode=count&size=5&start=0,0");
  await expect(caption(widget)).toContainText(/304 tours.*Directed from \(0,0\).*Each square shows/s);
  await press(widget, "Browse the tours");
  await expect(caption(widget)).toContainText("Tour 1 of 304");
  const first = await pixels(widget);
  await press(widget, "Next tour");
  await expect(caption(widget)).toContainText("Tour 2 of 304");
  expect(await pixels(widget)).not.toBe(first);
});

test("a heavy count says its cost first, shows its workers, and stops", async ({ open, page }) => {
  const widget = await open("mode=count&closed");
  await expect(caption(widget)).toContainText(/Ready to count.*roughly.*MB/s);
  expect(page.workers()).toEqual([]);
  await press(widget, "Start counting");
  await expect(widget.locator(".workers")).toContainText("Worker 1");
  await press(widget, "Stop");
  await expect.poll(() => page.workers().length).toBe(0);
  await enter(widget, "Rows", "12");
  await expect(caption(widget)).toContainText("Too large to count");
});
