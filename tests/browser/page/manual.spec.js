import { ATTRIBUTES } from "../../../www/state/attributes.js";
import { read } from "../../judge.js";
import { caption, expect, test } from "../fixtures.js";
import { snippet } from "../snippets.js";

const SNIPPETS = {
  "README.md": ["Knight's Tour Playground"],
  "docs/embedding.md": ["A plain page", "Freeze, loop or drive a figure", "Compose a figure"],
};

/** Shows a snippet in a page that lies beside the files of `dist/`. */
async function show(page, site, html) {
  await page.route("**/manual.html", (route) => route.fulfill({ contentType: "text/html", body: html }));
  await page.goto(`${site}/manual.html`);
}

for (const [file, headings] of Object.entries(SNIPPETS)) {
  for (const heading of headings) {
    test(`the snippet under "${heading}"`, async ({ page, site }) => {
      await show(page, site, snippet(file, heading));
      for (const widget of await page.locator("knights-tour").all()) {
        await widget.scrollIntoViewIfNeeded();
        // Every frame, since a looping figure only passes through the step.
        await page.waitForFunction((it) => it.position === 21, await widget.elementHandle());
      }
      await expect(caption(page).first()).toContainText("Step 21.");
    });
  }
}

test("the iframe snippet", async ({ page, site }) => {
  await show(page, site, snippet("docs/embedding.md", "Platforms that strip scripts"));
  await expect(caption(page.frameLocator("iframe"))).toContainText("Step 21.");
});

test("the attribute table lists every attribute", () => {
  const [table] = read("docs/embedding.md").match(/^\| Attribute .*?^$/ms);
  const listed = table.match(/^\|[^|]*/gm).flatMap((cell) => cell.match(/(?<=`)[a-z-]+(?=`)/g) ?? []);
  expect(listed.toSorted()).toEqual(ATTRIBUTES.toSorted());
});
