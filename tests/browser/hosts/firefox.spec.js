import { spawn } from "node:child_process";
import { once } from "node:events";
import { json } from "node:stream/consumers";
import { onPath } from "../chromium.js";
import { expect, test } from "../fixtures.js";
import { folder } from "./folder.js";

// Playwright cannot drive a stock Firefox, so the page checks itself and posts what it saw.
async function inspect() {
  const [search, map, paste] = document.querySelectorAll("knights-tour");
  const textOf = (widget) => widget.shadowRoot.querySelector(".caption").textContent;
  await Promise.all([search.ready, paste.ready]);
  const narration = textOf(search);
  const { stats } = await search.solve();
  while (!textOf(map).includes("13 starts solved")) await new Promise(requestAnimationFrame);
  const { undirected } = await KnightsTour.count({ rows: 6, closed: true }, { workers: 2 });
  const opacity = search.shadowRoot.querySelector("canvas").getContext("2d").getImageData(100, 100, 1, 1).data[3];
  return { narration, stats, opacity, verdict: textOf(paste), undirected: `${undirected}` };
}

/** Keeps Firefox from calling home. */
const PREFERENCES = {
  "network.dns.disabled": true,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "datareporting.policy.dataSubmissionEnabled": false,
};

test("Firefox draws, solves, verifies and counts", async ({ serve, site }) => {
  const html = `<!doctype html><meta charset="utf-8"><script src="${site}/knights-tour.js"></script>
    <body style="display: grid; grid: auto / 1fr 1fr 1fr">
    <knights-tour size="5" method="dfs" step="21"></knights-tour>
    <knights-tour mode="compare" view="starts" size="5"></knights-tour>
    <knights-tour holes="1,1" tour="0 3 6&#10;5 X 1&#10;2 7 4"></knights-tour>
    <script>onload = () => (${inspect})().catch(String).then((seen) => fetch("/", { method: "POST", body: JSON.stringify(seen) }))</script>`;
  let seen;
  const origin = await serve(async (request, response) => {
    if (request.method === "POST") seen = await json(request);
    response.writeHead(200, { "content-type": "text/html" }).end(html);
  });
  const preferences = Object.entries(PREFERENCES).map(([name, value]) => `user_pref("${name}", ${value});`);
  const profile = folder({ "user.js": preferences.join("\n") });
  const flags = ["--headless", "--no-remote", "--profile", profile.path, origin];
  const firefox = spawn(onPath("firefox-esr", "firefox") ?? "firefox", flags, { stdio: "ignore" });
  try {
    await expect.poll(() => seen, { timeout: 120_000 }).toBeDefined();
  } finally {
    firefox.kill();
    await once(firefox, "exit");
  }
  expect(seen).toMatchObject({
    narration: expect.stringContaining("Step 21."),
    stats: { placements: 8840 },
    opacity: 255,
    verdict: expect.stringContaining("A valid closed tour"),
    undirected: "9862",
  });
});
