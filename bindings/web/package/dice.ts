// Questions about many dice at once. A label of `die` may be a name, as in "4,3,1,x,2,5", or a range.
import { call, callForJson, jsonOf, optionsJson, solverAndJob } from "./native.js";
import { RANKING_OPTIONS, VERIFY_OPTIONS } from "./options.js";
import type {
  CellLike,
  DiceOptions,
  DieSum,
  Expression,
  Language,
  Ranking,
  Rates,
  Verification,
  VerifyOptions,
  Working,
} from "./types.js";

type Digits = Record<string, number | string>;
type RawTerm = { constant: number; constant_text?: string; coefficients: Digits; coefficients_text?: Digits };

/** A label may have any name, so a term is known by its shape and not by a key. */
function withExactTerms<T>(json: string): T {
  return JSON.parse(json, (_key, value) => {
    if (typeof value?.coefficients !== "object") return value;
    const { constant, constant_text, coefficients, coefficients_text, ...others }: RawTerm = value;
    const exact = Object.entries(coefficients_text ?? coefficients).map(([name, times]) => [name, BigInt(times)]);
    return { constant: BigInt(constant_text ?? constant), coefficients: Object.fromEntries(exact), ...others };
  });
}

/** The smallest sum for a die with unknown labels, as the least of some terms. */
export function expression(from: CellLike, to: CellLike, dice: DiceOptions): Expression {
  return withExactTerms(call((native) => native.expression(jsonOf(from), jsonOf(to), optionsJson(dice))));
}

/** The same with its working: the fold, and where each term comes from. */
export function explainExpression(from: CellLike, to: CellLike, dice: DiceOptions): Working {
  const json = call((native) => native.explain_expression(jsonOf(from), jsonOf(to), optionsJson(dice)));
  type Raw = Working & { straight_blocks_text?: string; diagonal_blocks_text?: string };
  const { straight_blocks_text, diagonal_blocks_text, ...working } = withExactTerms<Raw>(json);
  return {
    ...working,
    straight_blocks: BigInt(straight_blocks_text ?? working.straight_blocks),
    diagonal_blocks: BigInt(diagonal_blocks_text ?? working.diagonal_blocks),
  };
}

/** What four more cells cost in the long run, for a die with unknown labels. */
export function rates(dice: DiceOptions): Rates {
  return withExactTerms(call((native) => native.rates(optionsJson(dice))));
}

/** The source of a program that answers any query under these rules. It reads any unknown labels before each. */
export function program(language: Language, dice: DiceOptions = {}): string {
  return call((native) => native.program(optionsJson(dice), optionsJson({ emit: String(language) })));
}

/** The sum for each die of a set, or for only so many of the `best` and the `worst`. */
export function diceSums(from: CellLike, to: CellLike, options: DiceOptions & Ranking): DieSum[] {
  const stated = solverAndJob(options, RANKING_OPTIONS);
  const rows = callForJson<DieSum[]>((native) => native.dice_sums(jsonOf(from), jsonOf(to), ...stated));
  return rows.map(({ die, sum }) => ({ die, sum }));
}

/** Proves or refutes each `claim`, and each A* `heuristic`. Given neither, it judges the built-in rules. */
export function verify(options: DiceOptions & VerifyOptions = {}): Verification {
  const stated = solverAndJob(options, VERIFY_OPTIONS);
  return callForJson((native) => native.verify(...stated), ["r", "c", "left", "right"]);
}
