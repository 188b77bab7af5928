// The exact odds of the dice under the pointer.
import { lowerAlone } from "../../../compiler/lower/program.js";
import type * as typed from "../../../compiler/tree/index.js";
import { INTEGER } from "../../../compiler/tree/types.js";
import { someNode, type TypedNode } from "../../../compiler/tree/walk.js";
import type * as ast from "../../../grammar/ast/index.js";
import { textOf, type Span } from "../../../grammar/text/source.js";
import {
  contains,
  named,
  RuleError,
  symbolsOf,
  type Dice,
  type Fraction,
  type Value,
  type Expression,
  type Rule,
} from "../../../runtime/core/index.js";
import { Wording } from "../../../runtime/explain/index.js";
import { Interpreter } from "../../../runtime/interpreter/index.js";
import { OddsEngine, toNumber } from "../../../runtime/odds/index.js";
import { createReferee } from "../../../runtime/referee/index.js";
import { encode } from "../../../runtime/codec/index.js";
import { holds, type Analysis } from "./analysis.js";
import type { Occurrence } from "./names.js";

export interface DiceOdds {
  readonly span: Span;
  readonly text: string;
  readonly mean: number | undefined;
  readonly outcomes: readonly {
    readonly value: string;
    readonly probability: Fraction;
    readonly atLeast?: Fraction;
  }[];
}

/** Small enough that a hover never waits. */
const BUDGET = 5_000;
const MOST_FACES = 600;

const NEEDS_PLAY: readonly TypedNode["kind"][] = [
  "local",
  "game",
  "call",
  "ask",
  "draw",
  "battlefield",
  "allowed",
  "legal",
  "breaches",
  "chance",
  "refusal",
];

const isUnknownBeforePlay = (node: TypedNode): boolean =>
  NEEDS_PLAY.includes(node.kind) ||
  (node.kind === "literal" && node.type.kind === "unknown" && node.value === null);

function rolled(value: Expression): Expression | undefined {
  if (value.type.kind === "dice" && !symbolsOf(value.type))
    return { kind: "roll", as: "sum", dice: value, needing: [], site: "", type: INTEGER };
  const isShown = ["integer", "length", "member", "boolean"].includes(value.type.kind);
  return isShown && contains(value, ({ kind }) => kind === "roll") ? value : undefined;
}

function isSmall(roll: Expression, interpreter: Interpreter): boolean {
  return !contains(roll, (node) => {
    if (node.kind !== "roll") return false;
    if (contains(node.dice, ({ kind }) => kind === "roll")) return true;
    const { groups } = interpreter.evaluate(node.dice, createReferee({ dice: [] })) as Dice;
    return groups.reduce((faces, { count, sides }) => faces + count * sides, 0) > MOST_FACES;
  });
}

function oddsOf(
  value: Expression,
  { schema, constants }: typed.TypedRuleset,
): Pick<DiceOdds, "mean" | "outcomes"> | undefined {
  const heading = {
    name: "hover.dice",
    role: "procedure",
    parameters: [],
    returns: value.type,
    site: "",
    citations: [],
  } as const;
  const rule: Rule = { kind: "routine", heading, body: [{ kind: "return", value }] };
  const interpreter = new Interpreter({
    schema,
    rule: () => rule,
    constant: (name) => named(constants, name),
  });
  const wording = new Wording(schema);
  try {
    if (!isSmall(value, interpreter)) return undefined;
    const { outcomes, mean } = new OddsEngine(interpreter).odds<Value>(heading.name, [], { budget: BUDGET });
    return {
      mean: value.type.kind === "integer" && mean ? toNumber(mean) : undefined,
      outcomes: outcomes.map((each) => ({
        ...each,
        value: wording.value(encode(each.value, value.type, schema)),
      })),
    };
  } catch (error) {
    if (error instanceof RuleError) return undefined;
    throw error;
  }
}

/** Takes the widest expression there that needs nothing from play, so `roll 2d6 >= 7` gives the chance of yes. */
export function oddsAt(
  analysis: Analysis,
  path: string,
  offset: number,
  name: Occurrence | undefined,
): DiceOdds | undefined {
  const { tree } = analysis;
  if (!tree) return undefined;
  const width = ({ span }: ast.Node): number => span.end - span.start;
  const around = [...tree.readings.all]
    .filter(([{ span }]) => holds(span, path, offset))
    .sort(([a], [b]) => width(b) - width(a));
  const constant =
    name?.meaning.role === "constant" && tree.constants.find((each) => each.name === name.meaning.name);
  const candidates = around.map(([{ span }, value]): [Span, typed.Expression] => [span, value]);
  if (constant) candidates.push([name.span, { kind: "constant", name: constant.name, type: constant.type }]);
  for (const [span, value] of candidates) {
    const roll = !someNode(value, isUnknownBeforePlay) && rolled(lowerAlone(value, tree));
    const odds = roll && oddsOf(roll, tree);
    if (odds) return { ...odds, span, text: textOf(span).replace(/\s+/g, " ") };
  }
  return undefined;
}
