// Other pieces and symmetric tours.

import { assertTour } from "../../judge.js";
import { caption, expect, pick, press, ready, test, unfold } from "../fixtures.js";

const pathIn = (widget) => widget.evaluate((element) => element.outcome.tour.path());

test("a piece and a symmetry are chosen from menus, and a reload keeps them", async ({ open, page }) => {
  const widget = await open("size=10");
  await unfold(widget, "Board options");
  await widget.getByLabel("Piece").selectOption("zebra");
  await widget.getByLabel("Symmetry").selectOption("half-turn");
  await expect(page).toHaveURL(/piece=zebra.*symmetry=half-turn/);
  await page.reload();
  await expect(caption(await ready(widget))).toContainText("Symmetric tour found and verified");
  const path = await pathIn(widget);
  assertTour({ rows: 10, piece: [2, 3], closed: true }, path);
  expect(path.slice(50)).toEqual(path.slice(0, 50).map(([row, col]) => [9 - row, 9 - col]));
});

test("where no symmetric tour exists, the page says why", async ({ open }) => {
  await expect(caption(await open("size=8&symmetry=quarter-turn"))).toContainText("6, 10, 14");
  await expect(caption(await open("size=6&symmetry=half-turn&holes=0,0 0,1"))).toContainText(/hole/);
});

test("a game follows the piece, and names it", async ({ open, page }) => {
  const widget = await open("mode=play&size=10&piece=zebra&prefix=0,0");
  await pick(widget, [1, 2], 10);
  await expect(widget.getByText(/no zebra move/)).toBeVisible();
  await pick(widget, [2, 3], 10);
  await expect(page).toHaveURL(/prefix=0,0.+2,3/);
  await press(widget, "Undo");
  await expect(page).not.toHaveURL(/prefix=0,0.+2,3/);
});

test("a view that cannot honour a field refuses it by name", async ({ open }) => {
  for (const [query, field] of [
    ["view=walk&size=6&symmetry=half-turn", /symmetry/],
    ["view=walk&size=5&clues=3:1,1", /clues/],
    ["mode=compare&view=moves&piece=zebra", /piece/],
    ["piece=0,0", /piece/],
  ])
    await expect((await open(query)).getByText(field).first()).toBeVisible();
});
