import type * as ast from "../../../grammar/ast/index.js";
import type { KeySet, Type } from "../../../runtime/core/index.js";
import { between, union } from "../../tree/key-sets.js";
import { widened, withoutNone } from "../../tree/types.js";
import { fixedValue } from "../state/checkers.js";
import type { Ruleset } from "../state/ruleset.js";
import { aType, ladderOf } from "./types.js";

/** Whether the patterns are just this word, used as a wildcard and not as a member of the key's kind. */
export function isWildcard(
  patterns: readonly ast.Pattern[],
  word: "any" | "otherwise",
  domain: KeySet,
): boolean {
  const [only] = patterns;
  const isWord =
    patterns.length === 1 && only?.kind === "value" && only.value.kind === "name" && only.value.text === word;
  return isWord && !domain.values.includes(word);
}

function keysOfPattern(pattern: ast.Pattern, type: Type, what: string, ruleset: Ruleset): KeySet | undefined {
  if (pattern.kind === "value") {
    const key = fixedValue(pattern.value, widened(type), what, ruleset);
    if (key === undefined) return undefined;
    return typeof key === "number"
      ? between(key, key)
      : { values: [key as string | boolean | null], intervals: [] };
  }
  const inner = widened(withoutNone(type));
  const members = ruleset.kinds.get(ladderOf(inner, ruleset) ?? "")?.members;
  const isStretch = pattern.low?.exclusive === false && pattern.high?.exclusive === false;
  if (inner.kind !== "integer" && inner.kind !== "length" && !(members && isStretch)) {
    const hint = members
      ? "A stretch of a ladder is written best..worst."
      : "List the members with commas between them.";
    return void ruleset.report("type-mismatch", pattern.span, {
      what,
      wanted: aType(inner),
      found: "a range",
      hint,
    });
  }
  const end = (
    bound: ast.Bound | undefined,
    node: ast.Expression | undefined,
    inward: 1 | -1,
  ): number | undefined => {
    if (!bound || !node) return -inward * Infinity;
    const value = fixedValue(node, inner, what, ruleset);
    if (value === undefined) return undefined;
    return members ? members.indexOf(value as string) : (value as number) + (bound.exclusive ? inward : 0);
  };
  const low = end(pattern.low, pattern.low && withUnitOf(pattern.low.value, pattern.high?.value), 1);
  const high = end(pattern.high, pattern.high?.value, -1);
  if (low === undefined || high === undefined) return undefined;
  if (low > high)
    return void ruleset.report("bad-value", pattern.span, {
      message: "This range is empty: it must run from its low end to its high end.",
    });
  return members ? { values: members.slice(low, high + 1), intervals: [] } : between(low, high);
}

/** Undefined if a pattern is wrong, which has been reported. */
export function keysOf(
  patterns: readonly ast.Pattern[],
  type: Type,
  what: string,
  ruleset: Ruleset,
): KeySet | undefined {
  const sets = patterns.map((pattern) => keysOfPattern(pattern, type, what, ruleset));
  return sets.every((set) => set !== undefined) ? union(sets) : undefined;
}

/** In `1..4"` the unit is written once, for both ends. */
export function withUnitOf(low: ast.Expression, high: ast.Expression | undefined): ast.Expression {
  return low.kind === "number" && high?.kind === "length" ? { ...low, kind: "length", unit: high.unit } : low;
}
