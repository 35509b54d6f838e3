import { readFileSync } from "node:fs";
import { init, solve, verify } from "../../../dist/index.js";
import { read } from "../../judge.js";
import { caption, enter, expect, pixels, positionOf, press, share, test, unfold } from "../fixtures.js";

const sample = (name) => read(`tests/data/pastes/${name}`);
const box = (widget) => widget.getByLabel("Your program's output");

test("a paste is judged, and a fault can be shown on the board", async ({ open }) => {
  const widget = await open("mode=verify");
  await box(widget).fill(sample("pandas.txt"));
  await expect(caption(widget)).toContainText(/A valid .*Read as/s);
  await box(widget).fill(sample("bad-wraparound.txt"));
  await expect(caption(widget)).toContainText(/Not a valid tour.*Likely cause.*negative/s);
  const allFaults = await pixels(widget);
  await widget.locator("button.note").last().click();
  await expect.poll(() => pixels(widget)).not.toBe(allFaults);
});

test("the reader picks between two readings, and an unfinished tour is completed", async ({ open }) => {
  const widget = await open("mode=verify");
  await box(widget).fill(sample("partial-or-holes.txt"));
  await expect(caption(widget)).toContainText("Which did you mean?");
  await widget.locator("button.note", { hasText: "A valid" }).click();
  await expect(widget.locator(".result")).toContainText("A valid");
  await box(widget).fill("a1 b3 c5");
  await unfold(widget, "What the assignment asks");
  await enter(widget, "Board", "8");
  await press(widget, "Complete it");
  await expect.poll(() => positionOf(widget)).toBe(64);
});

test("text that holds no tour stays in the box, as text", async ({ open, page }) => {
  const markup = '<img src=x onerror="document.title=1"><b>hello</b>';
  const widget = await open(`mode=verify&tour=${encodeURIComponent(markup)}`);
  await expect(caption(widget)).toContainText("No tour was found");
  await expect(box(widget)).toHaveValue(markup);
  await share(page, "Embed");
  await expect(page.locator("#snippet")).toHaveValue(/tour="&#60;img/);
  await expect(page.locator("img, b")).toHaveCount(0);
});

test("a file of a million squares is read in a worker, and one past the limit is refused", async ({ open, page }) => {
  await init();
  const widget = await open("mode=verify");
  const choose = (text) =>
    widget
      .getByLabel("Open a file")
      .setInputFiles({ name: "tour.txt", mimeType: "text/plain", buffer: Buffer.from(text) });
  await Promise.all([page.waitForEvent("worker"), choose(solve({ rows: 1000 }).tour.format("grid"))]);
  await expect(caption(widget)).toContainText(/A valid .*1000x1000/s);
  await choose("1 ".repeat(9e6));
  await expect(widget.locator(".alert")).toContainText("16 MB");
  await expect(caption(widget)).toContainText("A valid");
});

test("every export holds the tour", async ({ open, page }) => {
  await init();
  const widget = await open("size=6&holes=0,0 0,5");
  await share(page, "Download");
  const save = async (name) => {
    const [download] = await Promise.all([page.waitForEvent("download"), press(page, name)]);
    return readFileSync(await download.path());
  };
  const path = await widget.evaluate((it) => it.outcome.tour.path());
  for (const name of ["Grid", "JSON", "CSV", "Algebraic"]) expect(verify(`${await save(name)}`)[0].path).toEqual(path);
  expect(`${await save("SVG")}`).toMatch(/^<svg.*>33</s);
  expect((await save("PNG")).toString("latin1", 1, 4)).toBe("PNG");
});

test("verify diagnoses what each classic mistake prints", async ({ open }) => {
  const causes = {
    "no-undo": /never unmarks/,
    "zero-fill": /unvisited/,
    "mispaired-offset": /offset/,
    "negative-index": /negative/,
  };
  for (const [mistake, cause] of Object.entries(causes)) {
    const widget = await open(`size=5&mistake=${mistake}`);
    await press(widget, "Check its output");
    await expect(widget.locator(".heading:text('Likely cause') + ul")).toContainText(cause);
  }
});
