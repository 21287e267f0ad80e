// All that the package exports.
export { check, deliver, generateCity } from "./deliveries.js";
export { diceSums, explainExpression, expression, program, rates, verify } from "./dice.js";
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
  roll,
  route,
  sum,
  table,
} from "./queries.js";
export type * from "./types.js";
