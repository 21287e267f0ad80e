// The package against Dijkstra's algorithm and the command.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import * as diepath from "../pkg/index.js";
import { command, sample, scratch } from "./harness.mjs";

const FAR = 10n ** 18n;

function slowSum(die, [toRow, toCol]) {
  const [fringe, seen] = [[[die[2], 1, 1, die]], new Set()];
  for (;;) {
    const [total, row, col, pose] = fringe.sort((one, other) => other[0] - one[0]).pop();
    if (row === toRow && col === toCol) return BigInt(total);
    if (seen.has(String([row, col, pose]))) continue;
    seen.add(String([row, col, pose]));
    const [w, e, t, b, s, n] = pose;
    fringe.push([total + s, row + 1, col, [w, e, s, n, b, t]], [total + n, row - 1, col, [w, e, n, s, t, b]]);
    fringe.push([total + w, row, col + 1, [b, t, w, e, s, n]], [total + e, row, col - 1, [t, b, e, w, s, n]]);
  }
}

test("sums and routes agree with Dijkstra", () => {
  for (let seed = 1; seed <= 20; seed++) {
    const die = [2, 3, 5, 7, 11, 13].map((prime) => 1 + ((seed * seed * prime + prime * prime) % 9));
    const to = [(seed % 9) - 4, (seed % 7) - 2];
    const answer = diepath.route([1, 1], to, { die });
    const replay = diepath.roll([...diepath.moves(answer.route)].join(""), [1, 1], { die });
    assert.deepEqual([diepath.sum([1, 1], to, { die }), answer.sum, replay.sum], Array(3).fill(slowSum(die, to)));
    assert.deepEqual(replay.end_cell, { row: BigInt(to[0]), col: BigInt(to[1]) });
  }
});

test("large numbers are exact, or refused", () => {
  const answer = diepath.route([-FAR, -FAR], [FAR - 1n, FAR], { die: Array(6).fill(1e9) });
  assert.deepEqual([answer.sum, answer.rolls, answer.end_cell.row], [4n * FAR * 10n ** 9n, 4n * FAR - 1n, FAR - 1n]);
  assert.equal([...diepath.moves(answer.route, answer.rolls - 5000n)].length, 5000);
  assert.throws(() => diepath.sum([1, 1], [2 ** 60, 1]), /rounded/);
});

const numbersIn = (value) => (value && typeof value === "object" ? Object.values(value).flatMap(numbersIn) : [value]);

test("an explanation's parts add up exactly, and none is a rounded number", () => {
  for (const rules of [{}, { die: [4, 5, 23, 2, 50, 7] }]) {
    const working = diepath.explain([1, 1], [FAR - 3n, FAR - 7n], rules);
    const total = (each) => working.segments.reduce((sum, segment) => sum + each(segment), 0n);
    assert.equal(total(({ adds }) => BigInt(adds)) + BigInt(working.start_cost), working.sum);
    assert.equal(
      total(({ moves, count }) => BigInt(moves.length) * BigInt(count)),
      working.rolls,
    );
    assert.deepEqual(
      numbersIn(working).filter((each) => typeof each === "number" && Math.abs(each) >= 2 ** 53),
      [],
    );
  }
  const search = () => diepath.route([1, 1], [FAR, FAR], { algorithm: "astar" });
  assert.throws(search, ({ details }) => details.lower_bound === diepath.sum([1, 1], [FAR, FAR]));
});

test("limits, seeds and sizes may be bigints", () => {
  const limits = { "max-states": 2n ** 60n, "max-memory": 64n, timeout: 60n };
  assert.equal(diepath.route([1, 1], [2, 3], { ...limits, algorithm: "dls", depth: 3n }).rolls, 3n);
  assert.throws(() => diepath.solve(sample("garden.txt"), { "max-states": 2n }), { kind: "unfinished" });
  assert.equal(diepath.table({ cols: 3n, rows: 2 }).sums[1][2], 12n);
  const grid = command(`generate maze --size 4x9 --seed ${2n ** 63n + 1n}`);
  assert.ok(
    diepath
      .generateMaze({ size: [4n, 9n], seed: 2n ** 63n + 1n })
      .replaceAll(" ", "")
      .includes(grid),
  );
});

test("a lenient play says why a move is illegal, and where the legal ones end", () => {
  const { legal, finished, rolls, reason } = diepath.play("S.G", "RUR", { lenient: true });
  assert.deepEqual([legal, finished, rolls], [false, false, 1n]);
  assert.match(reason, /roll 2 leaves the maze/);
  assert.throws(() => diepath.play("S.G", "R?", { lenient: true }), { kind: "input" });
});

test("errors have a kind and a cause", () => {
  const maze = sample("garden.txt");
  for (const [call, expected] of [
    [() => diepath.sum([1, 1], [2, 2], { die: [1, 2] }), { kind: "input", setting: "die" }],
    [() => diepath.sum([1, 1], [2, 2], { dye: 1 }), { kind: "input", message: /dye/ }],
    [() => diepath.sum([1, 1], [1.5, 2]), { kind: "input" }],
    [() => diepath.sum([1, 1], [1, 2], { board: [1, 2], end: { top: 6 } }), { kind: "no-route" }],
    [() => diepath.solve(maze, { maxStates: 2 }), { kind: "unfinished" }],
    [() => diepath.solve(maze, { timeot: 2 }), { kind: "input", message: /timeot/ }],
    [() => diepath.solve(undefined), { kind: "input" }],
    [() => diepath.play(maze, "L"), { kind: "input", message: /leaves the maze/ }],
    [() => diepath.deliver("WZ1" + "T1".repeat(40), { algorithm: "bfs", timeout: 0.02 }), { message: /time limit/ }],
  ]) {
    assert.throws(call, { name: "DiepathError", ...expected });
  }
});

test("each kind of job gives what the command does", () => {
  assert.equal(diepath.formula({ pay: "bottom" }).text, command("formula --pay bottom"));
  assert.equal(diepath.program("python"), command("formula --emit python"));
  for (const name of ["js", "javascript"]) assert.equal(diepath.program(name), command("formula --emit js"));
  assert.equal(diepath.explain([1, 1], [FAR, 7]).text, command("explain 1,1 1e18,7"));
  assert.equal(diepath.sum([1, 1], [40, 40], { die: "4,5,23,2,50,7", board: "40x40" }), 707n);
  const plan = diepath.deliver(sample("town/map.txt"), { config: sample("town/config.py"), "load-factor": 0.5 });
  assert.deepEqual(plan.actions, JSON.parse(command("deliver samples/town --load-factor 0.5 --json")).actions);

  const designed = diepath.generate({ size: [5, 5], seed: 3, unique: true, minRolls: 15 }, { preset: "abbott" });
  const file = join(scratch, "level.toml");
  command(`generate maze --size 5x5 --seed 3 --unique --min-rolls 15 --preset abbott -o ${file}`);
  assert.equal(designed, readFileSync(file, "utf8"));

  // Hard enough to be flooded, which takes the portable lanes here.
  command(`generate maze --size 150x150 --max-weight 9 --solvable --seed 1 --force -o ${file}`);
  assert.equal(
    String(diepath.solve(readFileSync(file, "utf8")).sum),
    JSON.parse(command(`maze ${file} --json`)).sum_text,
  );
});

test("following the hints finishes a level at its optimum, and no sooner", () => {
  const level = sample("levels/errands.toml");
  const { states } = diepath.hints(level);
  let [state, played] = [states[0], ""];
  while (state.rolls_to_go > 0) {
    assert.equal(diepath.play(level, played).finished, false);
    [played, state] = [played + state.best_moves[0], states[state.next[state.best_moves[0]]]];
  }
  const { finished, sum } = diepath.play(level, played);
  assert.deepEqual([finished, sum], [true, diepath.solve(level).sum]);
  assert.equal(BigInt(diepath.solutions(level, 999).length), diepath.count(level));
});

test("each listed route has its own start pose", () => {
  const free = diepath.level("S.\n.G", { "any-start": true, end: { top: 6 }, pay: "roll" });
  const { routes, start_poses } = diepath.optima(free, 99);
  assert.equal(new Set(routes.map((moves, at) => JSON.stringify([moves, start_poses[at]]))).size, 8);
  routes.forEach((moves, at) => assert.equal(diepath.roll(moves, [1, 1], { die: start_poses[at] }).end_pose.top, 6));
  assert.equal(diepath.optima("S.\n.G", 1).start_poses, undefined);
});

test("a pack rises in effort, and tells of its progress", () => {
  const heard = [];
  const design = { size: [6, 6], seed: 1, effort: [5, 50], onProgress: (progress) => heard.push(progress) };
  const efforts = diepath.generatePack(5, design, { preset: "abbott" }).map((level) => diepath.rate(level).effort);
  assert.deepEqual(
    efforts,
    efforts.toSorted((one, other) => one - other),
  );
  assert.ok(efforts[0] >= 5 && efforts[4] >= 38 && efforts[4] <= 50, String(efforts));
  assert.deepEqual(heard[0], { task: "designing a pack", done: 0, total: 5, unit: "levels" });
});

test("a listener cancels by throwing or by aborting the signal, and the package works on", () => {
  const hopeless = (watching) =>
    diepath.generate({ size: [3, 3], "min-rolls": 100, ...watching }, { preset: "abbott" });
  assert.throws(() => hopeless({ onProgress: () => assert.fail("enough") }), /enough/);
  const controller = new AbortController();
  const aborting = { signal: controller.signal, onProgress: () => controller.abort() };
  assert.throws(() => hopeless(aborting), { name: "AbortError" });
  assert.throws(() => diepath.rate("SG", aborting), { name: "AbortError" });
  assert.equal(diepath.rate("SG").effort, 0);
});

test("a value is read as what it is, and a name is used or refused", () => {
  const [from, to] = [
    [1, 1],
    [2, 3],
  ];
  const loaded = diepath.sum(from, to, { die: "top=2,south=1" });
  assert.equal(diepath.sum({ col: 1, row: 1n }, to, { die: new Map(Object.entries({ south: 1, top: 2 })) }), loaded);
  assert.equal(diepath.verify({ heuristic: ["0", "9 * abs(r)"] }).rules.length, 4);
  assert.deepEqual(diepath.readLevel(diepath.level([["12"], ["34"]])).level.grid, [["12"], ["34"]]);
  for (const [call, cause] of [
    [() => diepath.sum(Buffer.from("a1"), to), /Buffer/],
    [() => diepath.sum({ x: 1, y: 1 }, to), /one item row and one col/],
    [() => diepath.sum(from, to, { die: Infinity }), /die/],
    [() => diepath.sum(from, to, { freeStart: true, "free-start": false }), /given twice/],
    [() => diepath.route(from, to, { "max-states": 1, maxStates: 2 }), /given twice/],
  ]) {
    assert.throws(call, cause);
  }
});

test("unknown labels and sets of dice give exact, typed results", () => {
  const far = [[0, 0], [10n ** 18n, 0], { die: ["constant", "constant", "row", "row", "row", "row"] }];
  const { terms, straight_blocks } = diepath.explainExpression(...far);
  assert.deepEqual(terms[0].coefficients, { constant: 0n, row: 10n ** 18n + 1n });
  assert.equal(straight_blocks, 10n ** 18n / 4n - 4n);
  assert.equal(diepath.expression(...far).terms[0].constant, 0n);
  assert.equal(diepath.rates({ "every-die": true }).straight.terms.length, 15);
  assert.equal(diepath.program("js", { everyDie: true }).trim(), command("formula --every-die --emit js").trim());
  assert.deepEqual(diepath.diceSums([1, 1], [1, 2], { die: "4..5,3,1,6,2,5", end: { top: 4 }, best: 2 }), [
    { die: "4,3,1,6,2,5", sum: 5n },
    { die: "5,3,1,6,2,5", sum: null },
  ]);
});
