// All that the package exports.
export { check, deliver, generateCity } from "./deliveries.js";
export { DiepathError } from "./errors.js";
export {
  count,
  generate,
  generateMaze,
  generatePack,
  hints,
  level,
  optima,
  play,
  rate,
  readLevel,
  solutions,
  solve,
} from "./levels.js";
export {
  bestMove,
  checkRoute,
  completeFormula,
  explain,
  formula,
  limitShape,
  moves,
  program,
  roll,
  route,
  sum,
  table,
  verify,
} from "./queries.js";
export type * from "./types.js";
