import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { assertTour } from "../../judge.js";
import {
  button,
  caption,
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  LONG,
  press,
  ROOT,
  ready,
  share,
  test,
  unfold,
} from "../fixtures.js";

const svg = (body) => `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 200 100">${body}</svg>`;
const discs = (fill) => `<g fill="${fill}"><circle cx="40" cy="50" r="30"/><circle cx="160" cy="50" r="30"/></g>`;
const paper = (fill) => `<rect width="200" height="100" fill="${fill}"/>`;
const DISCS = { name: "discs.svg", mimeType: "image/svg+xml", buffer: Buffer.from(svg(discs("black"))) };
const TEXT = { name: "tour.txt", mimeType: "text/plain", buffer: Buffer.from("0 3 6 9\n7 10 1 4\n2 5 8 11") };

const dialog = (page) => page.locator("#picture-dialog");
const status = (page) => page.locator("#picture-status");
const choose = (page, file) => page.locator("#picture-file").setInputFiles(file);
const found = (page) => expect(status(page)).toContainText("Tour found", { timeout: 60_000 });

async function raster(page, body, mimeType, width = 400) {
  const address = await page.evaluate(
    async ([text, type, width]) => {
      const image = Object.assign(new Image(), { src: `data:image/svg+xml,${encodeURIComponent(text)}` });
      await image.decode();
      const canvas = Object.assign(document.createElement("canvas"), { width, height: width / 2 });
      canvas.getContext("2d").drawImage(image, 0, 0, width, width / 2);
      return canvas.toDataURL(type);
    },
    [svg(body), mimeType, width],
  );
  return { name: "picture", mimeType, buffer: Buffer.from(address.split(",")[1], "base64") };
}

const send = (target, kind, { name, mimeType, buffer }) =>
  target.evaluate(
    (element, [kind, name, type, bytes]) => {
      const data = new DataTransfer();
      data.items.add(new File([new Uint8Array(bytes)], name, { type }));
      const options = { bubbles: true, composed: true, cancelable: true, dataTransfer: data, clipboardData: data };
      element.dispatchEvent(kind === "drop" ? new DragEvent(kind, options) : new ClipboardEvent(kind, options));
    },
    [kind, name, mimeType, [...buffer]],
  );

/** Takes the dialog's board, and judges the tour that the page then shows. */
async function use(page, widget) {
  await found(page);
  await press(page, "Use this board");
  await expect(caption(widget)).toContainText(/tour found/i);
  const { size, holes, closed, path } = await widget.evaluate((element) => ({
    size: element.getAttribute("size"),
    holes: element.getAttribute("holes"),
    closed: element.hasAttribute("closed"),
    path: element.outcome.tour.path(),
  }));
  const [rows, cols] = size.split("x").map(Number);
  assertTour({ rows, cols, closed, holes: holes.split(" ").map((hole) => hole.split(",").map(Number)) }, path);
  return { rows, cols, path };
}

/** Two discs of radius 40/3 squares, and little else. */
function expectDiscs({ cols, path }) {
  expect(cols).toBeGreaterThanOrEqual(80);
  expect(cols).toBeLessThanOrEqual(84);
  expect(path.length / (2 * Math.PI * (40 / 3) ** 2)).toBeCloseTo(1.03, 1);
}

test("a dropped picture becomes one tour, which survives a reload and exports as SVG", async ({ page, open }) => {
  const widget = await open("size=5&method=dfs&start=0,0");
  await send(widget.locator(".root"), "drop", DISCS);
  await found(page);
  await expect(page.locator("#picture-key")).toContainText(/[1-9]\d* added/);
  await expectAccessible(page);
  const board = await use(page, widget);
  expectDiscs(board);
  await expect(page.getByLabel("Lines only", { exact: true })).toBeChecked();

  await page.reload();
  await expect(caption(await ready(widget))).toContainText("Closed tour found");
  expect(await widget.evaluate((element) => element.outcome.tour.path())).toEqual(board.path);
  await share(page, "Download");
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "SVG, lines only")]);
  expect(readFileSync(await download.path(), "utf8").match(/[lL] ?-?\d/g).length).toBeGreaterThan(1000);
});

test("the button, Ctrl+Z and Back each bring the old board back", LONG, async ({ page, open }) => {
  const widget = await open("size=5&start=2,2");
  for (const undo of [
    () => press(page, "Undo the picture"),
    () => page.keyboard.press("Control+z"),
    () => page.goBack(),
  ]) {
    await send(page.locator("body"), "paste", DISCS);
    await use(page, widget);
    await undo();
    await expect(page).toHaveURL(/\?size=5&start=2,2$/);
    await expect(caption(widget)).toContainText("25 squares");
    await expect(page.locator("#picture-row")).toBeHidden();
  }
});

test(
  "dark on light, light on dark, a white cut-out and a huge photo give the same shape",
  LONG,
  async ({ page, open }) => {
    const widget = await open();
    for (const [body, type, inverts, width] of [
      [paper("#eee") + discs("#333"), "image/jpeg", false, 8000],
      [paper("#112") + discs("gold"), "image/png", true],
      [discs("white"), "image/png", false],
    ]) {
      await choose(page, await raster(page, body, type, width));
      await found(page);
      expect(await page.getByLabel("Invert").isChecked()).toBe(inverts);
      expectDiscs(await use(page, widget));
    }
  },
);

test("a blank picture and a file that is none are named, and the board stays", async ({ page, open }) => {
  const widget = await open("size=5");
  for (const [file, message] of [
    [await raster(page, paper("white"), "image/png"), "The picture is blank"],
    [{ ...TEXT, name: "<b>.png", mimeType: "image/png" }, "<b>.png is not a picture"],
    [{ ...DISCS, buffer: Buffer.alloc(3e6) }, "the limit for an SVG is 2 MB"],
  ]) {
    await choose(page, DISCS);
    await found(page);
    await choose(page, file);
    await expect(status(page)).toContainText(message);
    await expect(button(page, "Use this board")).toBeHidden();
  }
  await press(page, "Cancel");
  await send(widget.locator(".root"), "drop", TEXT);
  await expect(status(page)).toContainText("tour.txt is not a picture");
  await expect(page).toHaveURL(/\?size=5$/);
});

test("Check still takes a dropped text, and keeps it behind a picture", async ({ page, open }) => {
  const widget = await open("mode=verify");
  await send(widget.locator(".root"), "drop", TEXT);
  await expect(widget).toHaveAttribute("tour", /7 10 1 4/);
  await expect(dialog(page)).toHaveCount(0);
  await send(widget.locator(".root"), "drop", DISCS);
  await use(page, widget);
  await press(widget, "Check");
  await expect(widget).toHaveAttribute("tour", /7 10 1 4/);
});

test("on a phone, from a file, by the keyboard; a search can be cancelled", LONG, async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await page.goto(pathToFileURL(`${ROOT}dist/index.html`).href);
  const widget = await ready(page.locator("knights-tour"));
  const chooseBy = async (name) => {
    const [chooser] = await Promise.all([page.waitForEvent("filechooser"), button(page, name).press("Enter")]);
    await chooser.setFiles(DISCS);
    await found(page);
  };
  await press(widget, "More");
  await chooseBy("Tour a picture…");
  await expectNoSidewaysScroll(page);
  await expect(button(page, "Use this board")).toBeInViewport({ ratio: 1 });
  await page.getByLabel("Size", { exact: true }).press("End");
  await expect(button(page, "Use this board")).toBeDisabled();
  await page.keyboard.press("Escape");
  await expect.poll(() => page.workers().length).toBe(0);
  expect(await widget.getAttribute("size")).toBeNull();

  await unfold(widget, "Board options");
  await unfold(widget, "Import a drawing");
  await chooseBy("Or choose a picture…");
  await page.getByLabel("Size", { exact: true }).press("Home");
  expect((await use(page, widget)).cols).toBeLessThanOrEqual(20);
});

test("a board too large for a link says so, and still survives a reload", LONG, async ({ page, open }) => {
  test.slow();
  const widget = await open();
  await choose(page, {
    ...DISCS,
    buffer: Buffer.from(svg(`<circle cx="50" cy="50" r="40" fill="none" stroke="black" stroke-width="3"/>`)),
  });
  await found(page);
  await page.getByLabel("Size", { exact: true }).fill("14");
  await expect(status(page)).toContainText("too large for a link", { timeout: 60_000 });
  const { path } = await use(page, widget);
  await page.reload();
  await expect(caption(await ready(widget))).toContainText(`${path.length.toLocaleString("en")} squares`, {
    timeout: 60_000,
  });
  await press(page, "Share");
  await expect(page.locator("#link-remark")).toContainText("too long for a link: the list of holes");
});
