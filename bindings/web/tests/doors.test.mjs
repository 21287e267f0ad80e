// The cases that every door must agree on. The command's tests and Python's run the same file.
import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import * as diepath from "../pkg/index.js";
import { command, root } from "./harness.mjs";

const read = (...names) => readFileSync(join(root, ...names), "utf8");
const plain = (value) => JSON.stringify(value, (_, each) => (typeof each === "bigint" ? Number(each) : each));

const JOBS = {
  route: diepath.route,
  roll: (moves, options) => diepath.roll(moves, undefined, options),
  table: diepath.table,
  verify: diepath.verify,
  claims: (options) => {
    const { rules } = diepath.verify(options);
    return { verdicts: rules.map((rule) => rule.verdict), ...rules[0].counterexample };
  },
  expression: diepath.expression,
  complete: diepath.completeFormula,
  mark: (moves, from, to, options) => diepath.checkRoute(from, to, moves, options),
  maze: diepath.solve,
  count: (text, options) => ({ count: diepath.count(text, options) }),
  generate: (size, options) => ({ text: diepath.generateMaze({ size, ...options }) }),
  rate: diepath.rate,
  design: (size, options) => ({ text: diepath.generate({ size, ...options }) }),
  like: (like, options) => ({ text: diepath.generate({ like, ...options }) }),
  city: (size, options) => ({ text: diepath.generateCity({ size, ...options }).map }),
  deliver: (map, config, options) => diepath.deliver(map, { config, ...options }),
  check: diepath.check,
};

for (const { name, job, given, options, keys, error, warns, text_has: part } of JSON.parse(read("tests/doors.json"))) {
  test(name, () => {
    const run = () => JOBS[job](...given, options);
    if (error) return assert.throws(run, ({ kind, message }) => kind === error.kind && message.includes(error.says));
    const result = run();
    for (const [key, expected] of Object.entries(keys)) assert.equal(plain(result[key]), plain(expected), key);
    if (part) assert.ok(result.text.includes(part), result.text);
    assert.deepEqual(
      (result.warnings ?? []).map((warning) => warning.includes(warns)),
      warns ? [true] : [],
    );
  });
}

test("a seed gives the level that it gives the command", () => {
  const level = diepath.generate({ size: "5x5", preset: "abbott", unique: true, effort: "5..20", seed: 3 });
  assert.equal(level, command("generate maze --size 5x5 --preset abbott --unique --effort 5..20 --seed 3"));
});

test("a generator that is given no seed takes a new one each time", () => {
  assert.notEqual(diepath.generateMaze(), diepath.generateMaze());
});

test("every sample level can be played a roll at a time, and is finished only at its end", () => {
  const files = readdirSync(join(root, "samples"), { recursive: true });
  // The other folders hold rules files, which have no grid.
  for (const name of files.filter((each) => /^(campaign|guide|levels).*toml$/.test(each))) {
    const level = read("samples", name);
    const route = [...diepath.moves(diepath.solve(level).route)];
    const verdicts = route.map((_, last) => diepath.play(level, route.slice(0, last + 1).join("")));
    assert.deepEqual(
      verdicts.map(({ legal, finished }) => [legal, finished]),
      route.map((_, last) => [true, last === route.length - 1]),
      name,
    );
  }
});
