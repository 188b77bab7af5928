// When two clauses give the same result in either order, or can never both apply.
import type { PrimitiveName } from "../../../runtime/core/index.js";
import type { Expression } from "../../tree/expressions.js";
import type { Clause, Effect, HoldingTest } from "../../tree/specials.js";
import { someNode } from "../../tree/walk.js";
import * as build from "../state/build.js";
import { replacedIn } from "../state/paths.js";
import { pathOf } from "../types/optionals.js";

/** The operations that can be done in any order. Only the first operand of one that is `leading` may be the result so far. */
const OPERATIONS: Partial<Record<PrimitiveName | "and" | "or", { operation: string; leading?: true }>> = {
  add: { operation: "add" },
  addFractions: { operation: "add" },
  addDice: { operation: "add" },
  addBonus: { operation: "add", leading: true },
  subtract: { operation: "add", leading: true },
  subtractFractions: { operation: "add", leading: true },
  multiply: { operation: "multiply" },
  multiplyFractions: { operation: "multiply" },
  min: { operation: "min" },
  minFraction: { operation: "min" },
  max: { operation: "max" },
  maxFraction: { operation: "max" },
  and: { operation: "and" },
  or: { operation: "or" },
};

const UNCHANGED = "";

export const reads = (code: unknown, name: string): boolean =>
  someNode(code, (node) => node.kind === "local" && node.name === name);

function joint(one: string | undefined, other: string | undefined): string | undefined {
  return one === UNCHANGED || one === other ? other : other === UNCHANGED ? one : undefined;
}

function operationIn(value: Expression, original: string): string | undefined {
  if (value.kind === "local" && value.name === original) return UNCHANGED;
  if (build.isLiteral(value))
    return value.value === true
      ? "or"
      : value.value === false
        ? "and"
        : `becomes ${JSON.stringify(value.value)}`;
  if (value.kind === "if" && !reads(value.condition, original))
    return joint(operationIn(value.then, original), operationIn(value.otherwise, original));
  const isLogical = value.kind === "and" || value.kind === "or";
  if (!isLogical && value.kind !== "primitive") return undefined;
  const { operation, leading } = OPERATIONS["name" in value ? value.name : value.kind] ?? {};
  const operands = "name" in value ? value.operands : [value.left, value.right];
  const [carried, another] = operands.filter((operand) => reads(operand, original));
  if (!carried || another || (leading && carried !== operands[0])) return undefined;
  return operation && joint(operation, operationIn(carried, original));
}

/** What a clause does to the result, if doing that twice gives the same in either order. */
export function operationOf({ value, original }: Effect & { does: "replace" }): string | undefined {
  return operationIn(value, original.name);
}

/** What must be so for a condition to hold: paths, each with its value. */
function factsIn(condition: Expression, outcome = true): [path: string | undefined, value: unknown][] {
  if (condition.kind === (outcome ? "and" : "or") && "left" in condition)
    return [condition.left, condition.right].flatMap((part) => factsIn(part, outcome));
  const [left, right] = condition.kind === "primitive" ? condition.operands : [];
  if (left && build.isPrimitive(condition, "not")) return factsIn(left, !outcome);
  const isFixed = outcome && build.isPrimitive(condition, "same") && right && build.isLiteral(right);
  const path = pathOf(condition);
  return isFixed && left
    ? [
        [path, true],
        [pathOf(left), right.value],
      ]
    : [[path, outcome]];
}

export type Facts = ReadonlyMap<string, unknown>;

/** Undefined if they contradict one another. What depends on the special rule's own values, or on the result so far, is left out. */
export function factsOf(
  { condition, path: holder, values, effect }: Clause,
  test: HoldingTest | undefined,
): Facts | undefined {
  if (build.isLiteral(condition) && condition.value === false) return undefined;
  const own = [...values, ...(effect.does === "replace" ? [effect.original] : [])];
  const ofHolder = (test ? factsIn(test.condition) : []).map(
    ([path, value]) => [path && replacedIn(path, test?.holder.name ?? "", holder), value] as const,
  );
  const facts = new Map<string, unknown>();
  for (const [path, value] of [...factsIn(condition), ...ofHolder]) {
    if (path === undefined || own.some(({ name }) => replacedIn(path, name, "") !== path)) continue;
    if (facts.has(path) && facts.get(path) !== value) return undefined;
    facts.set(path, value);
  }
  return facts;
}

export const exclude = (ours: Facts, theirs: Facts): boolean =>
  [...ours].some(([path, value]) => theirs.has(path) && theirs.get(path) !== value);
