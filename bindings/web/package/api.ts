// All that the package exports.
export { check, deliver, generateCity } from "./deliveries.js";
export { DiepathError } from "./errors.js";
export { count, generate, generateMaze, hints, level, play, readLevel, solutions, solve } from "./levels.js";
export { bestMove, explain, formula, limitShape, moves, program, roll, route, sum, table, verify } from "./queries.js";
export type * from "./types.js";
