import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { after, test } from "node:test";
import { setTimeout } from "node:timers/promises";

const COMMAND = [resolve("dist/cli.js"), "count"];
const folder = mkdtempSync(join(tmpdir(), "knights-tour-"));
after(() => rmSync(folder, { recursive: true }));

const run = (args) => spawnSync(process.execPath, [...COMMAND, ...args.split(" ")], { cwd: folder, encoding: "utf8" });
const read = (name) => readFileSync(join(folder, name), "utf8");
const jobsIn = (name) => (existsSync(join(folder, name)) ? Object.keys(JSON.parse(read(name)).finished).length : 0);

/** Runs until the file holds so many jobs, and gives what was printed. */
async function killAfter(jobs, args, name) {
  const child = spawn(process.execPath, [...COMMAND, ...args.split(" "), "--resume", name], { cwd: folder });
  let printed = "";
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (text) => (printed += text));
  const closed = once(child, "close");
  while (jobsIn(name) < jobs && child.exitCode === null) await setTimeout(10);
  child.kill("SIGKILL");
  await closed;
  return printed;
}

test("a count that is killed twice goes on from its file", async () => {
  const first = await killAfter(2, "--size 7 --workers 1", "seven.json");
  assert.match(first, /1 worker, in at most 1,000 MB.*% done, about .* left/s);
  assert.doesNotMatch(first, /directed/);
  assert.match(await killAfter(5, "--size 7 --workers 1", "seven.json"), /Going on from \d saved jobs/);
  for (const _ of ["to the end", "with nothing left"]) {
    const { stdout } = run("--size 7x7 --json --resume seven.json");
    assert.deepEqual(JSON.parse(stdout), { directed: "165575218320", undirected: "82787609160" });
  }
});

test("the open tours of the chessboard need a file, and then begin", async () => {
  assert.match(run("--size 8").stderr, /--resume/);
  assert.match(await killAfter(1, "--size 8 --workers 1", "eight.json"), /about [\d.]+ hours left/);
  assert.equal(jobsIn("eight.json"), 1);
});

test("a file serves its own problem however it is spelt, and any other is refused and left alone", () => {
  assert.equal(run("--size 5 --start 4,0 --json --resume five.json").stdout, '{"directed":"304","undirected":null}\n');
  const whole = read("five.json");
  assert.equal(run("--size 5x5 --start a1 --resume five.json").stdout, "304 directed\n");
  for (const [args, text, fault] of [
    ["--size 5", whole, /another problem/],
    ["--size 5 --start a1 --piece wazir", whole, /another problem/],
    ["--size 5 --start a1", whole.replace(/("finished":\{"[^"]*":")/, "$11"), /damaged/],
    ["--size 5 --start a1", whole.slice(0, -20), /damaged/],
    ["--size 5 --start a1", "Milk, eggs\n", /not the file of a count/],
    ["--size 5 --start a1", "null", /not the file of a count/],
  ]) {
    writeFileSync(join(folder, "other.json"), text);
    const { status, stdout, stderr } = run(`${args} --resume other.json`);
    assert.deepEqual([status, stdout, read("other.json")], [2, "", text]);
    assert.match(stderr, fault);
  }
});

test("bad options, and a count of too many digits, are refused plainly", () => {
  for (const [args, fault] of [
    ["--size 5 --resume .", /not the file of a count/],
    ["--size 5 --resume missing/five.json", /Cannot write/],
    ["--size 5 --workers 0", /--workers is 0/],
    ["--size 5x40 --closed --workers 1", /^knights-tour: .*38 digits/],
  ]) {
    const { status, stderr } = run(args);
    assert.equal(status, 2);
    assert.match(stderr, fault);
  }
});
