// The widget in headless Chromium.

import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { chromium } from "@playwright/test";
import { holed } from "../tests/boards.js";
import { launchOptions } from "../tests/browser/chromium.js";
import { MOVES, textbook } from "./baseline.mjs";
import { report, round } from "./measure.js";

const browser = await chromium.launch(launchOptions);
const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
const median = (/** @type {number[]} */ values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** @param {string} query */
async function open(query) {
  await page.goto(`${pathToFileURL("dist/index.html")}?${query}`);
  await page.evaluate("document.querySelector('knights-tour').ready");
}

await open("");
const search = `{ const began = performance.now(); textbook(8, 8, [0, 0]); performance.now() - began }`;
await page.addScriptTag({ content: `const MOVES = ${JSON.stringify(MOVES)}; ${textbook}` });
let baseline = Infinity;
for (let run = 0; run < 5; run++) baseline = Math.min(baseline, await page.evaluate(search));
report("JavaScript baseline, dfs on 8x8", baseline);

const loads = [];
for (let run = 0; run < 7; run++) {
  const fresh = await browser.newPage();
  await fresh.setContent("<knights-tour></knights-tour>");
  const load = async (/** @type {string} */ text) => {
    const began = performance.now();
    document.head.append(Object.assign(document.createElement("script"), { text }));
    await document.querySelector("knights-tour").ready;
    return performance.now() - began;
  };
  loads.push(await fresh.evaluate(load, readFileSync("dist/knights-tour.js", "utf8")));
  await fresh.close();
}
report(
  "script load to first drawn board, median",
  median(loads),
  `${round(median(loads) / baseline)}x JavaScript's time`,
);

/** Pans by key once a frame, and gives the time between frames. */
async function pan(/** @type {HTMLElement} */ canvas, /** @type {number} */ zooms) {
  const press = (key, shiftKey = false) => canvas.dispatchEvent(new KeyboardEvent("keydown", { key, shiftKey }));
  for (const key of "0".padEnd(zooms + 1, "+")) press(key);
  const times = [];
  for (let frame = 0; frame <= 60; frame++) {
    press(frame % 8 < 4 ? "ArrowRight" : "ArrowLeft", true);
    times.push(await new Promise(requestAnimationFrame));
  }
  return (times[60] - times[10]) / 50;
}

for (const side of [1e5, 1e6]) {
  await open(`size=${side}`);
  const frames = [];
  for (let zooms = 1; zooms <= Math.log2(side) - 2; zooms++)
    frames.push(await page.locator("[part=board]").evaluate(pan, zooms));
  const remark = `worst zoom ${round(Math.max(...frames))} ms (a 60 Hz frame is 16.7)`;
  report(`a frame while panning ${side}x${side}, median zoom`, median(frames), remark);
}

/** The longest that a timer is kept waiting, from a new question to its answer. */
async function longestFreeze(/** @type {Record<string, string>} */ attributes) {
  const element = document.querySelector("knights-tour");
  let [longest, last] = [0, performance.now()];
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  for (let quiet = 0; quiet < 50; quiet = element.shadowRoot.querySelector(".result:not(.busy)") ? quiet + 1 : 0) {
    await new Promise((resolve) => setTimeout(resolve));
    [longest, last] = [Math.max(longest, performance.now() - last), performance.now()];
  }
  return longest;
}

for (const attributes of [
  { size: "46x46x46" },
  { size: "100x100x100" },
  { size: "1000", wrap: "torus" },
  ...[316, 1000].map((side) => ({ size: `${side}`, closed: "", holes: holed(side, 0).holes.join(" ") })),
]) {
  await open("");
  const title = `the longest freeze on ${attributes.size}${attributes.holes ? " with 10% holes" : ""}`;
  report(title, await page.evaluate(longestFreeze, attributes), "target 100 ms");
}

const count = (/** @type {number} */ workers) =>
  page.evaluate(async (workers) => {
    const began = performance.now();
    const { undirected } = await KnightsTour.count({ rows: 8, closed: true }, { workers });
    return [performance.now() - began, undirected.toLocaleString("en")];
  }, workers);
const [[one, total], [two]] = [await count(1), await count(2)];
report(`8x8 closed (${total}), one worker`, one, `${round(one / baseline)}x JavaScript's time (target 25x)`);
report("8x8 closed, two workers", two, `${round(one / two)}x as fast as one`);
await browser.close();
