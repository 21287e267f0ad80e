// Checks each job's result: `node check.cjs BINDINGS.js`.
const assert = require("node:assert/strict");
const bindings = require(require("node:path").resolve(process.argv[2]));
const run = (job) => JSON.parse(bindings.run(job));

assert.equal(run("board").sum, 707);
assert.equal(run("table").sums[39][39], 707);
assert.equal(run("maze").route, "RDR");
assert.equal(run("level").sum, 13);
assert.equal(run("deliver").cost, 44);
assert.equal(run("verify").rules[1].verdict, "proved");
assert.equal(run("explain").end_cell.row_text, "1000000000000000000");
assert.match(run("chart"), /Visited states/);
assert.match(run("timeout").reason, /time limit/);
console.log("every job ran as WebAssembly");
