import type { Dice } from "../../core/data/dice.js";
import type { Expression, ExpressionOf } from "../../core/program/code.js";
import type { PrimitiveName } from "../../core/program/primitive-names.js";
import { plainGroup } from "../../chance/dice.js";
import { evaluator, listEvaluator } from "../../interpreter/expressions.js";
import { primitive } from "../../interpreter/primitives.js";
import { power, type Spread } from "../exact/spread.js";
import { isComparison } from "../tallies/arithmetic.js";
import type { Local, StepWriter } from "./step-writer.js";
import type { Rolled, View } from "./steps.js";

type Roll = ExpressionOf<"roll">;

/** These do the same to each die, however many there are. */
const FOR_EACH_DIE: readonly PrimitiveName[] = [
  "addToEach",
  "dropping",
  "exploding",
  "rerolling",
  "rerollingFailures",
  "separately",
];

/** Takes the number of dice out into a local, where nothing else has to be worked out before it. */
function withCountApart(
  dice: Expression,
  writer: StepWriter,
): { dice: Expression; count: Local } | undefined {
  if (dice.kind !== "primitive") return undefined;
  const at = dice.name === "copies" ? 1 : 0;
  if (!dice.operands.every((operand, index) => index <= at || writer.isPlain(operand))) return undefined;
  if (FOR_EACH_DIE.includes(dice.name)) {
    const inner = withCountApart(dice.operands[0] as Expression, writer);
    return inner && { ...inner, dice: { ...dice, operands: dice.operands.with(0, inner.dice) } };
  }
  if (!["dice", "diceLike", "copies"].includes(dice.name)) return undefined;
  const before = dice.operands.slice(0, at).map((operand) => writer.keep(writer.lower.expression(operand)));
  // It has a slot of its own, since the same local may be read elsewhere in the roll.
  const count = writer.assign(writer.temporary(), writer.lower.expression(dice.operands[at] as Expression));
  return { count, dice: { ...dice, operands: [...before, count, ...dice.operands.slice(at + 1)] } };
}

/** `later` is worked out after the dice, and comes back lowered. */
function rolled(
  node: Roll,
  later: readonly Expression[],
  result: Local,
  writer: StepWriter,
): [Rolled & { uses: number[]; sets: number[]; code: unknown }, Expression[]] {
  const apart = writer.isPlain(later) ? withCountApart(node.dice, writer) : undefined;
  const code = apart ? [apart.dice, ...later] : writer.lowerAll([node.dice, ...later]);
  const [dice, into] = [evaluator<Dice>(code[0] as Expression, writer.frame), writer.slot(result)];
  const count = apart && writer.slot(apart.count);
  return [{ dice, count, into, site: node.site, code, uses: writer.uses(code), sets: [into] }, code.slice(1)];
}

export function throwPool(node: Roll, writer: StepWriter): View {
  const [step] = rolled(node, [], writer.temporary(), writer);
  writer.add({ kind: "throw", ...step });
  return {
    pool: step.into,
    reading: undefined,
    site: node.site,
    filters: false,
    isReversed: false,
    isDrawn: false,
  };
}

const MOST_FACES_PLANNED = 120;

/** The totals of a few dice that are written out in the rule, such as `2d6`, without their bonus. */
function writtenTotals({ dice, as }: Roll): Spread | undefined {
  const group =
    dice.kind === "literal" && as === "sum" ? plainGroup(dice.value as unknown as Dice) : undefined;
  if (!group || group.count * group.sides > MOST_FACES_PLANNED) return undefined;
  const values = Array.from({ length: group.sides }, (_, at) => at + 1);
  return power({ values, ways: values.map(() => 1) }, group.count, { addWork: () => undefined });
}

/** With `test`, the result is that of comparing the total with another value. */
export function roll(
  node: Roll,
  writer: StepWriter,
  test?: { name: PrimitiveName; against: Expression },
): Local {
  const result = writer.temporary(node.type);
  const [step, later] = rolled(node, [...node.needing, ...(test ? [test.against] : [])], result, writer);
  writer.add({
    kind: "roll",
    ...step,
    needing:
      node.as === "count" ? listEvaluator(later.slice(0, node.needing.length), writer.frame) : undefined,
    ...(test && {
      test: { compare: primitive(test.name), against: evaluator(later.at(-1) as Expression, writer.frame) },
    }),
    totals: writtenTotals(node),
    isAlone: !!test,
  });
  return result;
}

/** `roll d20 >= 15` has two outcomes, and not twenty. */
export function rollCompared(node: Expression, writer: StepWriter): Local | undefined {
  const [left, against] = isComparison(node) ? node.operands : [];
  if (left?.kind !== "roll" || left.as === "pool" || !against || !writer.isPlain(against)) return undefined;
  return roll(left, writer, { name: (node as ExpressionOf<"primitive">).name, against });
}
