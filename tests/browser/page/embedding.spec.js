import { pathToFileURL } from "node:url";
import { buildSync } from "esbuild";
import { board, caption, expect, press, ROOT, test } from "../fixtures.js";
import { snippet } from "../snippets.js";

const FIGURE = '<knights-tour size="5" method="dfs"><p>A picture of a tour</p></knights-tour>';
const countInWorkers = (page) =>
  page.evaluate(async () => `${(await KnightsTour.count({ rows: 6, closed: true }, { workers: 2 })).undirected}`);

test("from another origin, workers included", async ({ host, page }) => {
  await expect(caption(await host(FIGURE))).toContainText("8,840 placements");
  await expect(page.getByText("A picture of a tour")).toBeHidden();
  expect((await Promise.all([countInWorkers(page), page.waitForEvent("worker")]))[0]).toBe("9862");
});

test("from file://, workers included", async ({ page }) => {
  await page.goto(`${pathToFileURL(`${ROOT}dist/embed.html`)}?size=5&method=dfs`);
  await expect(caption(page)).toContainText("8,840 placements");
  expect((await Promise.all([countInWorkers(page), page.waitForEvent("worker")]))[0]).toBe("9862");
});

test("under a policy that allows only the script and wasm", async ({ host, page, site }) => {
  const policy = `default-src 'none'; script-src ${site}/knights-tour.js 'wasm-unsafe-eval'`;
  const widgets = await host(`${FIGURE}<knights-tour mode="compare" view="starts" size="5"></knights-tour>`, {
    policy,
  });
  await expect(caption(widgets.first())).toContainText("8,840 placements");
  expect((await board(widgets.first()).boundingBox()).height).toBe(440);
  await expect(caption(widgets.last())).toContainText("13 starts solved");
  expect(await countInWorkers(page)).toBe("9862");
});

test("where wasm is blocked, a message and the author's fallback", async ({ host, page, site }) => {
  const widget = await host(FIGURE, { policy: `default-src 'none'; script-src ${site}/knights-tour.js` });
  await expect(widget.getByRole("alert")).toContainText("needs WebAssembly");
  await expect(page.getByText("A picture of a tour")).toBeVisible();
});

test("Share, the snippet and a sandboxed iframe all show what was on screen", async ({ open, host, page }) => {
  const widget = await open("size=5&method=dfs&holes=4,4&step=20");
  await press(widget, "Step forward");
  await expect(caption(widget)).toContainText("Step 21.");
  const narration = await widget.locator(".narration").textContent();
  await press(page, "Share");
  const link = await page.locator("#link").inputValue();
  await press(page, "Embed");
  await expect(page.locator("#preview .narration")).toHaveText(narration);
  const [markup, iframe] = await Promise.all(["#snippet", "#iframe"].map((box) => page.locator(box).inputValue()));
  await page.goto(link);
  await expect(page.locator(".narration")).toHaveText(narration);
  await host(markup, { script: "" });
  await expect(page.locator(".narration")).toHaveText(narration);
  await host(iframe.replace("<iframe", '<iframe sandbox="allow-scripts"'), { script: "" });
  const frame = page.frameLocator("iframe");
  await expect(frame.locator(".narration")).toHaveText(narration);
  await press(frame, "Step forward");
  await expect(caption(frame)).toContainText("Step 22.");
  expect(await frame.locator("html").evaluate((html) => html.scrollHeight <= innerHeight)).toBe(true);
});

test("through a bundler", async ({ host }) => {
  const contents = `${snippet("docs/embedding.md", "A bundler")}
    import { init, solve } from "knights-tour-playground";
    init().then(() => (document.title = solve({ rows: 6 }).status));`;
  const { outputFiles } = buildSync({
    stdin: { contents, resolveDir: ROOT },
    bundle: true,
    format: "esm",
    write: false,
  });
  const widget = await host(FIGURE, { script: `<script type="module">${outputFiles[0].text}</script>` });
  await expect(caption(widget)).toContainText("8,840 placements");
  await expect(widget.page()).toHaveTitle("found");
});
