// Sums and differences that can be worked out while some of their parts are still unseen.
import type { Value } from "../../core/data/value.js";
import type { Expression, ExpressionOf } from "../../core/program/code.js";
import type { PrimitiveName } from "../../core/program/primitive-names.js";
import { freeLocals } from "../../core/program/walk.js";
import { evaluator, type Evaluate } from "../../interpreter/expressions.js";
import type { Frame } from "../../interpreter/frame.js";
import { primitive } from "../../interpreter/primitives.js";
import { NOUGHT, Tally, Unseen, Verdict } from "./tally.js";

/** Undefined where something has to be seen first. */
export type Linear = Evaluate<Value | Unseen | undefined>;

type Combine = (left: Tally, right: Tally) => Tally | undefined;

const isFixed = ({ terms }: Tally): boolean => terms.length === 0;

const ARITHMETIC: Partial<Record<PrimitiveName, Combine>> = {
  add: (left, right) => left.plus(right),
  subtract: (left, right) => left.plus(right, -1),
  negate: (only) => only.times(-1),
  multiply: (left, right) =>
    isFixed(right) ? left.times(right.fixed) : isFixed(left) ? right.times(left.fixed) : undefined,
};

const COMPARISONS: readonly PrimitiveName[] = ["below", "atMost", "above", "atLeast", "same"];

export const isComparison = (node: Expression): node is ExpressionOf<"primitive"> =>
  node.kind === "primitive" && COMPARISONS.includes(node.name);

/** Whether this can be worked out without seeing the local. */
export function isLinearIn(node: Expression, name: string): boolean {
  if (node.kind === "local" || !freeLocals(node).some((local) => local.name === name)) return true;
  if (node.kind !== "primitive" || !(node.name in ARITHMETIC || node.name === "within")) return false;
  return node.operands.every((operand) => isLinearIn(operand, name));
}

function asTally(value: unknown): Tally | undefined {
  const tally = typeof value === "number" ? new Tally(value) : value;
  return tally instanceof Tally && tally.isModest ? tally : undefined;
}

function applyTo(values: readonly unknown[], { name }: ExpressionOf<"primitive">): Unseen | undefined {
  const left = asTally(values[0]);
  const right = values.length > 1 ? asTally(values[1]) : NOUGHT;
  if (!left || !right) return undefined;
  if (name === "within")
    return left.low >= right.fixed && left.high <= ((values[2] as number | null) ?? Infinity)
      ? left
      : undefined;
  const combine = ARITHMETIC[name];
  const result = asTally(combine ? combine(left, right) : left.plus(right, -1));
  return combine || !result ? result : new Verdict(result, primitive(name));
}

export function linearEvaluator(node: Expression, frame: Frame): Linear {
  if (node.kind === "local") return evaluator(node, frame);
  if (
    node.kind !== "primitive" ||
    !(node.name in ARITHMETIC || node.name === "within" || isComparison(node))
  ) {
    const [evaluate, reads] = [
      evaluator(node, frame),
      freeLocals(node).map(({ name }) => frame.slotOf(name)),
    ];
    return (slots, referee) =>
      reads.some((slot) => slots[slot] instanceof Unseen) ? undefined : evaluate(slots, referee);
  }
  const [operands, run] = [
    node.operands.map((operand) => linearEvaluator(operand, frame)),
    primitive(node.name),
  ];
  return (slots, referee) => {
    const values: unknown[] = [];
    for (const operand of operands) {
      const value = operand(slots, referee);
      if (value === undefined) return undefined;
      values.push(value);
    }
    return values.some((value) => value instanceof Unseen)
      ? applyTo(values, node)
      : run(...(values as Value[]), node.site);
  };
}
