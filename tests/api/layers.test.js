// Each folder imports only from those before it, type imports included, and no file imports itself in a circle.

import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { posix } from "node:path";
import { test } from "node:test";
import { read } from "../judge.js";

const filesIn = (folder, ending) =>
  readdirSync(folder, { recursive: true })
    .map((name) => `${folder}/${name.replaceAll("\\", "/")}`)
    .filter((name) => name.endsWith(ending));

/** The order is the one that the manual draws. */
function layersOf(root) {
  const [, block] = read("docs/architecture.md").match(new RegExp(`^${root}/\\r?\\n((?:  .*\\r?\\n)+)`, "m"));
  return block.match(/^ {2}\S+( \S+)*/gm).flatMap((line) =>
    line
      .trim()
      .replace(/\/|\.rs/g, "")
      .split(" "),
  );
}

function assertOrdered(root, imports) {
  const layers = layersOf(root);
  for (const [file, imported] of imports) {
    const [own, other] = [file.split("/")[1].replace(".rs", ""), imported].map((name) => layers.indexOf(name));
    assert(own >= 0 && other >= 0, `docs/architecture.md lacks ${file} or ${imported}`);
    assert(other <= own, `${file} imports ${imported}`);
  }
}

const SCRIPTS = new Map(
  filesIn("www", ".js").map((file) => {
    const paths = [...read(file).matchAll(/(?:from |import\(|import )"(\.[^"]*\.js)"/g)];
    return [file, paths.map(([, path]) => posix.join(posix.dirname(file), path))];
  }),
);

test("the page's folders import one way", () => {
  const imports = [...SCRIPTS].flatMap(([file, paths]) => paths.map((path) => [file, path]));
  const inner = imports.filter(([, path]) => path.startsWith("www/"));
  assert(inner.length > 100);
  assertOrdered(
    "www",
    inner.map(([file, path]) => [file, path.split("/")[1]]),
  );
  assert.deepEqual(
    imports.filter(([file, path]) => path.startsWith("build/") && !file.startsWith("www/engine/")),
    [],
  );
});

test("the page's files import one another in no circle", () => {
  const cleared = new Set();
  const visit = (file, way) => {
    assert(!way.includes(file), [...way, file].join(" > "));
    if (!cleared.has(file)) for (const next of SCRIPTS.get(file) ?? []) visit(next, [...way, file]);
    cleared.add(file);
  };
  for (const file of SCRIPTS.keys()) visit(file, []);
});

test("the crate's modules import one way", () => {
  const imports = filesIn("src", ".rs")
    .filter((file) => file !== "src/lib.rs" && !file.startsWith("src/wasm/"))
    .flatMap((file) => [...read(file).matchAll(/^ *use crate::([a-z_]+)::/gm)].map(([, name]) => [file, name]));
  assert(imports.length > 100);
  assertOrdered("src", imports);
});
