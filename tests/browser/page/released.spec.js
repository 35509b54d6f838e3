import { data } from "../../judge.js";
import { caption, expect, LONG, test } from "../fixtures.js";

const { links, snippets, added } = data("released.json");

async function expectMeaning(page, { path, says }) {
  if (says) await expect(caption(page)).toContainText(says);
  else await expect.poll(() => page.evaluate(() => window.shown?.join(" "))).toBe(path);
  await expect(page.locator(".alert")).toHaveCount(0);
}

test.beforeEach(({ page }) =>
  page.addInitScript(() => addEventListener("step", ({ detail }) => (window.shown = detail.path))),
);

for (const address of ["index.html?", "embed.html#"]) {
  test(`released links open whole, at ${address}`, address.startsWith("embed") ? LONG : {}, async ({ page, site }) => {
    for (const link of [...links, ...added.links]) {
      await page.goto("about:blank");
      await page.goto(`${site}/${address}${link.query}`);
      await expectMeaning(page, link);
    }
  });
}

test("released snippets open whole", async ({ host, page }) => {
  for (const snippet of snippets) {
    await host(snippet.html);
    await expectMeaning(page, snippet);
  }
});
