// Runs the tests that need more than a command line, the same way in every shell and version of Node.

import { readdirSync } from "node:fs";
import { fail, run } from "./run.js";

const [kind] = process.argv.slice(2);

if (kind === "node") {
  // Node 20 takes no pattern after `--test`, and Node 22 no folder.
  const files = ["tests/api", "tests/state"].flatMap((folder) =>
    readdirSync(folder).map((name) => `${folder}/${name}`),
  );
  run(process.execPath, "--test", ...files.filter((file) => file.endsWith(".test.js")));
} else if (kind === "slow") {
  process.env.THOROUGHNESS = "40";
  run("cargo", "test", "--locked", "--", "--include-ignored");
  run(process.execPath, "xtask/scripts/build.js");
  run(process.execPath, "node_modules/playwright/cli.js", "test", "reload.spec", "--config", "tests/browser");
} else {
  fail("Usage: test.js node | slow");
}
