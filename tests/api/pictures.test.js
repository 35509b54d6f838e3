import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { test } from "node:test";
import { init, solve, tours, trace } from "../../dist/index.js";
import { read } from "../judge.js";

await init();

/** The lines of the stroked paths, as lengths in squares. */
function drawn(svg) {
  const data = [...svg.matchAll(/<path[^>]* stroke="[^>]* d="([^"]*)"/g)].map(([, d]) => d).join("");
  return [...data.matchAll(/l(-?\d+) (-?\d+)/g)].map(([, x, y]) => Math.hypot(x, y) / 20);
}
const moves = (svg) => Math.round(drawn(svg).reduce((sum, length) => sum + length, 0) / Math.sqrt(5));

test("an SVG has every move, over an edge or back to the start, and its holes", () => {
  const torus = solve({ rows: 6, wrap: "torus", closed: true }).tour.format("svg");
  assert(drawn(torus).length > 36);
  assert(moves(torus) > 25);
  const holed = solve({ rows: 3, holes: [[1, 1]], closed: true }).tour;
  assert.deepEqual([moves(holed.format("svg")), holed.format("svg").match(/<text/g).length], [8, 8]);
  assert.match(holed.format("svg"), /M20 20h20v20h-20z/);
  const lines = holed.format("svg", { look: "lines" });
  assert.deepEqual([moves(lines), lines.includes("<text")], [8, false]);
  assert.throws(() => holed.format("svg", { look: "dots" }), /look.*dots.*lines/);
});

test("the animated SVG of a chessboard is small, has no script, and moves only for those who allow it", () => {
  const svg = solve({ rows: 8 }).tour.format("animated-svg");
  assert(svg.length < 30_000 && !svg.includes("<script"));
  assert.equal(moves(svg), 63);
  assert.match(svg, /no-preference\)\{.*@keyframes/);
  assert.doesNotMatch(svg.replace(/@media.*<\/style>/, ""), /animation|opacity/);
});

test("the command writes both kinds of SVG", () => {
  const { bin } = JSON.parse(read("package.json"));
  const write = (...args) =>
    spawnSync(process.execPath, [bin["knights-tour"], "solve", "--size", "6", ...args], { encoding: "utf8" }).stdout;
  const { tour } = solve({ rows: 6 });
  assert.equal(write("--format", "animated-svg"), tour.format("animated-svg"));
  assert.equal(write("--format", "svg", "--look", "lines"), tour.format("svg", { look: "lines" }));
});

test("a tour, a trace and a listing can be disposed of, twice", () => {
  const [tour, steps, listing] = [solve({ rows: 30 }).tour, trace({ rows: 5 }), tours({ rows: 5 })];
  for (const resource of [tour, steps, listing, tour, steps, listing]) resource[Symbol.dispose]();
  assert.throws(() => tour.path(), /freed/);
  assert.throws(() => steps.advance(1), /freed/);
  assert.equal(listing.next().done, true);
});

test("an uncaught error in Node is short, and its stack has names", () => {
  const program = `import { init, solve } from "./dist/index.js"; await init(); solve({ rows: 0 });`;
  const { stderr } = spawnSync(process.execPath, ["--input-type=module", "--eval", program], { encoding: "utf8" });
  assert(stderr.length < 3000, stderr.slice(0, 300));
  assert.match(stderr, /rows is 0.*at solve/s);
});

test("the notices cover the packages, the crates and Pyodide", () => {
  const notices = read("dist/NOTICES.txt");
  for (const name of [
    "lit-html",
    "comlink",
    "acorn",
    "@codemirror/view",
    "modern-gif",
    "pyodide",
    "fastrand",
    "wasm-bindgen",
  ]) {
    assert.match(
      notices,
      new RegExp(`^${name} \\d.*\\n\\n[\\s\\S]{0,80}(MIT|Apache|Mozilla|BSD|Copyright|Permission)`, "m"),
      name,
    );
  }
});
