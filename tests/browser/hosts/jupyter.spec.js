import { spawn } from "node:child_process";
import { read } from "../../judge.js";
import { caption, expect, press, test } from "../fixtures.js";
import { snippet } from "../snippets.js";
import { folder } from "./folder.js";
import { freePort } from "./port.js";

test("the notebook recipe works in JupyterLab, with its login and no other host", async ({ page }) => {
  const cell = {
    cell_type: "code",
    id: "figure",
    metadata: {},
    outputs: [],
    execution_count: null,
    source: snippet("docs/embedding.md", "Jupyter"),
  };
  const kernelspec = { name: "python3", display_name: "Python 3" };
  const project = folder({
    "knights-tour.js": read("dist/knights-tour.js"),
    "figure.ipynb": JSON.stringify({ nbformat: 4, nbformat_minor: 5, metadata: { kernelspec }, cells: [cell] }),
  });
  const port = await freePort();
  const flags = ["--no-browser", "--allow-root", "--ip=127.0.0.1", `--port=${port}`, "--IdentityProvider.token=test"];
  const offline = [
    "--LabApp.news_url=",
    "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
    "--LabApp.extension_manager=readonly",
  ];
  const lab = spawn("jupyter-lab", [...flags, ...offline], {
    cwd: project.path,
    env: { ...process.env, HOME: project.path },
    stdio: "ignore",
  });
  try {
    await expect(() => page.goto(`http://127.0.0.1:${port}/lab/tree/figure.ipynb?token=test`)).toPass({
      timeout: 120_000,
    });
    await expect(page.getByText("| Idle")).toBeVisible({ timeout: 120_000 });
    await page.locator(".jp-Cell .cm-content").click();
    await page.keyboard.press("Control+Enter");
    const frame = page.frameLocator(".jp-OutputArea iframe");
    await expect(caption(frame)).toContainText("Step 21.", { timeout: 60_000 });
    await press(frame, "Step forward");
    await expect(caption(frame)).toContainText("Step 22.");
  } finally {
    lab.kill();
  }
});
