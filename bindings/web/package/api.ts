// All that the package exports.
export { deliver } from "./deliveries.js";
export { DiepathError } from "./errors.js";
export { count, generate, hints, level, play, readLevel, solutions, solve } from "./levels.js";
export { bestMove, explain, formula, limitShape, moves, program, roll, route, sum } from "./queries.js";
export type * from "./types.js";
