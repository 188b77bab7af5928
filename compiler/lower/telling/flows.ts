// Which whole numbers bear on a throw: those that hold one, and those that are added to one or compared with it.
import {
  walk,
  type CodeNode,
  type Expression,
  type ExpressionOf,
  type PrimitiveName,
  type Rule,
  type WorkingStep,
} from "../../../runtime/core/index.js";
import { withoutNone } from "../../tree/types.js";

/** How each primitive's figure is made of its operands'. Null leaves that of the first as it is. */
const COMBINED: Partial<Record<PrimitiveName, WorkingStep | null>> = {
  add: { is: "sum", signs: [1, 1] },
  subtract: { is: "sum", signs: [1, -1] },
  negate: { is: "sum", signs: [-1] },
  min: { is: "picked", count: 2 },
  max: { is: "picked", count: 2 },
  abs: { is: "picked", count: 1 },
  multiply: { is: "derived", count: 2 },
  divideDown: { is: "derived", count: 2 },
  divideUp: { is: "derived", count: 2 },
  divideNearest: { is: "derived", count: 2 },
  within: null,
  present: null,
  shiftedKey: null,
};

const COMPARISONS: readonly PrimitiveName[] = ["below", "atMost", "above", "atLeast", "same"];

export const isWhole = ({ type }: Expression): boolean => withoutNone(type).kind === "integer";

/** The step that makes a primitive's figure, and the operands that it is made of. */
export function combining({
  name,
  operands,
}: ExpressionOf<"primitive">): { step: WorkingStep | null; parts: readonly Expression[] } | undefined {
  const step = COMBINED[name];
  const parts = step === null ? operands.slice(0, 1) : operands;
  return step === undefined || !parts.every(isWhole) ? undefined : { step, parts };
}

/** The expression for how many dice there are, where a rule works that out. */
export function countIn(dice: Expression): Expression | undefined {
  const [first] = dice.kind === "primitive" ? dice.operands : [];
  return dice.kind === "primitive" && (dice.name === "dice" || dice.name === "diceLike")
    ? first
    : first && countIn(first);
}

function leavesOf(node: Expression): readonly Expression[] {
  if (node.kind === "if") return [node.then, node.otherwise].flatMap(leavesOf);
  if (node.kind === "bind") return leavesOf(node.within.body);
  return (node.kind === "primitive" && combining(node)?.parts.flatMap(leavesOf)) || [node];
}

/** A local or a parameter of a rule, or with no name its result. */
export const holder = (rule: string, name = ""): string => `${rule} ${name}`;

const A_THROW = "";

function holdersIn(node: Expression, rule: string): string[] {
  return leavesOf(node).flatMap((leaf) => {
    if (leaf.kind === "roll") return leaf.as === "sum" ? [A_THROW] : [];
    return leaf.kind === "local"
      ? [holder(rule, leaf.name)]
      : leaf.kind === "call"
        ? [holder(leaf.callee)]
        : [];
  });
}

function reach(from: Iterable<string>, links: ReadonlyMap<string, readonly string[]>): Set<string> {
  const reached = new Set(from);
  for (const each of reached) for (const next of links.get(each) ?? []) reached.add(next);
  return reached;
}

function link(links: Map<string, string[]>, from: string, to: string): void {
  if (!links.get(from)?.push(to)) links.set(from, [to]);
}

export class Flows {
  readonly wanted: ReadonlySet<string>;
  /** The rules that have anything to mark. Most have not. */
  readonly involved = new Set<string>();
  private readonly thrown: ReadonlySet<string>;

  /** `rules` are the traced ones, by name. */
  constructor(rules: ReadonlyMap<string, Rule>) {
    const [into, outOf] = [new Map<string, string[]>(), new Map<string, string[]>()];
    const tests: [ExpressionOf<"primitive">, string][] = [];
    const needed: string[] = [];
    const touched: [rule: string, holder: string][] = [];
    for (const [rule, code] of rules) {
      const flows = (value: Expression, to: string): void => {
        if (!isWhole(value)) return;
        touched.push([rule, to]);
        if (value.kind === "roll") needed.push(to);
        for (const from of holdersIn(value, rule)) {
          link(into, from, to);
          link(outOf, to, from);
        }
      };
      if (code.kind !== "routine") continue;
      for (const { name } of code.heading.parameters) touched.push([rule, holder(rule, name)]);
      walk(code.body, (node) => {
        if (node.kind === "roll") this.involved.add(rule);
        if (node.kind === "call") touched.push([rule, holder(node.callee)]);

        if (node.kind === "let" || node.kind === "assign") flows(node.value, holder(rule, node.name));
        else if (node.kind === "bind") flows(node.value, holder(rule, node.within.variable));
        else if (node.kind === "return" && node.value) flows(node.value, holder(rule));
        else if (node.kind === "primitive" && COMPARISONS.includes(node.name)) tests.push([node, rule]);
        else if (node.kind === "roll")
          needed.push(
            ...[countIn(node.dice), ...node.needing].flatMap((part) => (part ? holdersIn(part, rule) : [])),
          );
        else if (node.kind === "call")
          rules
            .get(node.callee)
            ?.heading.parameters.forEach(({ name }, at) =>
              flows(node.operands[at] as Expression, holder(node.callee, name)),
            );
      });
    }
    this.thrown = reach([A_THROW], into);
    const compared = tests.flatMap(([test, rule]) =>
      this.testsThrow(test, rule) ? test.operands.flatMap((side) => holdersIn(side, rule)) : [],
    );
    this.wanted = reach([...this.thrown, ...needed, ...compared], outOf);
    for (const [rule, each] of touched) if (this.wanted.has(each)) this.involved.add(rule);
  }

  holdsThrow(node: Expression, rule: string): boolean {
    return isWhole(node) && holdersIn(node, rule).some((each) => this.thrown.has(each));
  }

  /** A test for one natural score, as in `natural is 12`, has no target to quote. */
  testsThrow(node: CodeNode, rule: string): boolean {
    if (node.kind !== "primitive" || node.working || !COMPARISONS.includes(node.name)) return false;
    const { name, operands } = node;
    const isNatural = name === "same" && operands.some(({ kind }) => kind === "literal");
    return !isNatural && operands.every(isWhole) && operands.some((side) => this.holdsThrow(side, rule));
  }
}
