// Clue puzzles, played in Try it and pasted into Check.

import { assertTour } from "../../judge.js";
import { caption, enter, expect, expectAccessible, LONG, pick, press, ready, test } from "../fixtures.js";

const CLUES = "0:4,4 1:2,3 11:3,4 16:3,3 17:1,4 18:0,2 20:3,1 22:2,2 23:0,3";
const PUZZLE = `mode=play&size=5&clues=${CLUES}`;

test("hints alone solve a new puzzle, across a reload and another tab", LONG, async ({ open, page }) => {
  const widget = await open("mode=play&size=5");
  await press(widget, "New puzzle");
  await expect(caption(widget)).toContainText("of 25 numbers");
  await expectAccessible(page);
  const first = (await widget.getAttribute("clues")).split(" ").length;
  for (let written = first; written < 25; written++) {
    if (written === first + 2) await page.reload().then(() => ready(widget));
    if (written === first + 3) await press(widget, "Check").then(() => press(widget, "Try it"));
    await expect(caption(widget)).toContainText(`${written} of 25`);
    await press(widget, "Hint");
    await expect(caption(widget)).toContainText("must be on");
    const [, row, col] = (await caption(widget).textContent()).match(/must be on \((\d),(\d)\)/).map(Number);
    await widget.evaluate((element) =>
      element.addEventListener("complete", () => Object.assign(window, { done: true })),
    );
    await pick(widget, [row, col], 5);
  }
  await expect(caption(widget)).toContainText("Solved!");
  await expect.poll(() => page.evaluate(() => window.done)).toBe(true);
  assertTour({ rows: 5 }, await widget.evaluate((element) => element.outcome.tour.path()));
});

test("a player works from any clue, either way, and rubs out", async ({ open }) => {
  const widget = await open(PUZZLE);
  await pick(widget, [3, 4], 5);
  await expect(caption(widget)).toContainText("square for 12, a move from 11");
  await pick(widget, [3, 4], 5);
  await pick(widget, [0, 0], 5);
  await expect(caption(widget)).toContainText("10 cannot be on (0,0), which is no knight move from 11");
  await pick(widget, [1, 3], 5);
  await expect(widget).toHaveAttribute("entries", "10:1,3");
  await expect(caption(widget)).toContainText("square for 9");
  await pick(widget, [1, 3], 5);
  await expect(widget).not.toHaveAttribute("entries");
  await press(widget, "Undo");
  await expect(widget).toHaveAttribute("entries", "10:1,3");
});

test("a wrong entry is named on request, and one that another solution fits is not", async ({ open }) => {
  const widget = await open(`${PUZZLE}&entries=19:1,0`);
  await press(widget, "Finish it for me");
  const right = (await widget.getAttribute("entries")).match(/\b2:\S+/)[0];
  const wrong = ["2:0,4", "2:4,2"].find((entry) => entry !== right);
  await open(`${PUZZLE}&entries=19:1,0 ${wrong}`);
  await expect(caption(widget)).not.toContainText("wrong");
  await press(widget, "Hint");
  await expect(caption(widget)).toContainText("2 is on the wrong square");
  await press(widget, "Rub it out");
  await expect(widget).toHaveAttribute("entries", "19:1,0");
  for (const mirrored of ["1,2", "2,1"]) {
    await open(`mode=play&size=5&clues=0:0,0&entries=1:${mirrored}&view=hint`);
    await expect(caption(widget)).toContainText(/a solution has it|must be on/);
  }
});

test("what makes no puzzle says why, and a new size drops the clues", async ({ open }) => {
  const widget = await open("mode=play&size=4");
  await press(widget, "New puzzle");
  await expect(caption(widget)).toContainText("no tour to make a puzzle from");
  await expect(caption(await open("mode=play&size=5&clues=0:0,0 1:0,1&numbering=1"))).toContainText("1 on (0,0) and 2");
  await expect(caption(await open(`${PUZZLE}&entries=2:9,9`))).toContainText("entries=");
  await enter(await open(PUZZLE), "Rows", "4");
  await expect(widget).not.toHaveAttribute("clues");
});

test("Check solves a partly numbered grid, and says whether the solution is the only one", async ({ open }) => {
  const paste = (...rows) => open(`mode=verify&tour=${encodeURIComponent(rows.join("\n"))}`);
  const widget = await paste(". . 18 23 .", ". . . . 17", ". . 22 1 .", ". 20 . 16 11", ". . . . 0");
  await expect(caption(widget)).toContainText("the only one");
  await expect(widget.locator(".result.good")).toHaveCount(0);
  await press(widget, "Solve it");
  const grid = await widget.evaluate((element) => element.export("grid").then((blob) => blob.text()));
  expect(
    grid
      .trim()
      .split(/\s+/)
      .map(Number)
      .sort((a, b) => a - b),
  ).toEqual([...Array(25).keys()]);
  await paste("0 . . . .", ". . . . .", ". . 24 . .", ". . . . .", ". . . . .");
  await expect(caption(widget)).toContainText("more than one solution");
  await paste("0 6 . . .", ". . . . .", ". . . . .", ". . . . .", ". . . . .");
  await expect(caption(widget)).toContainText("cannot be filled in");
});
