// What some stated rules come to, and the question that they ask.
import { callForJson, optionsJson } from "../../package/native.js";
import type { Values } from "../form.js";

const ADDED: Values = {
  top: "every face that comes up is added",
  bottom: "every face that lands underneath is added",
  roll: "every roll adds 1",
};

/** Each rule that is not as usual, in the library's own spelling and with no preset. Bad rules are an error. */
export function inFull(stated: object): Values {
  const rules = callForJson<object>((native) => native.rules(optionsJson(stated)));
  return Object.fromEntries(Object.entries(rules).map(([name, value]) => [name, String(value)]));
}

export const aimOf = ({ maximize }: Values): string => (maximize ? "largest" : "smallest");

export function questionOf(rules: Values): string {
  const routes = rules.maximize || rules.monotone ? "route that never turns back" : "route";
  return `A die rolls across a grid, and ${ADDED[rules.pay ?? "top"]}. Which ${routes} gives the ${aimOf(rules)} sum?`;
}
