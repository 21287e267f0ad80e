// Each roll asks the same things of a level's text, which may be long.

export function rememberingLast<T>(workOut: (text: string) => T): (text: string) => T {
  let last: { text: string; result: T } | undefined;
  return (text) => (last = last?.text === text ? last : { text, result: workOut(text) }).result;
}
