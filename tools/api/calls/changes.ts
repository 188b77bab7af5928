// `loss of X` and `gain of X`: how far a number has moved in a ruling, which no expression over its end can say.
import type { Value } from "../../../runtime/core/index.js";

export type Change = "loss" | "gain";

const CHANGE = /^\s*(?:(loss of|perte de)|gain of|gain de)\s+(.+)$/su;

/** An outcome as it was typed, split into its expression and any change that is asked of it. */
export function changeIn(text: string): { expression: string; change?: Change } {
  const [, loss, expression] = CHANGE.exec(text) ?? [];
  return expression === undefined ? { expression: text } : { expression, change: loss ? "loss" : "gain" };
}

/** Call it before the ruling. What it gives reads the outcome afterwards. */
export function watching(
  read: (result: Value) => Value,
  change: Change | undefined,
): (result: Value) => Value {
  if (change === undefined) return read;
  const start = read(null) as number;
  return (result) =>
    change === "loss" ? start - (read(result) as number) : (read(result) as number) - start;
}
