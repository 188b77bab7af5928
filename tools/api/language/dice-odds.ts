// The exact odds of the dice under the pointer.
import { INTEGER } from "../../../compiler/check/build.js";
import type * as ast from "../../../grammar/ast/index.js";
import { textOf, type Span } from "../../../grammar/text/source.js";
import {
  contains,
  createReferee,
  encode,
  RuleError,
  type Dice,
  type Expression,
  type Fraction,
  type Program,
  type Value,
} from "../../../runtime/core/index.js";
import { Interpreter, sourceOf } from "../../../runtime/interpreter/index.js";
import { OddsEngine, toNumber } from "../../../runtime/odds/index.js";
import { Wording } from "../../../runtime/explain/index.js";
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

const UNKNOWN_BEFORE_PLAY = [
  "local",
  "game",
  "call",
  "ask",
  "measure",
  "allowed",
  "foreseen",
  "chance",
  "refusal",
];

function rolled(value: Expression): Expression | undefined {
  if (contains(value, ({ kind }) => UNKNOWN_BEFORE_PLAY.includes(kind))) return undefined;
  if (value.type.kind === "dice")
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

function oddsOf(value: Expression, program: Program): Pick<DiceOdds, "mean" | "outcomes"> | undefined {
  const heading = {
    name: "hover.dice",
    role: "procedure",
    parameters: [],
    returns: value.type,
    site: "",
    citations: [],
  } as const;
  const rules = [{ kind: "routine", heading, body: [{ kind: "return", value }] }] as const;
  const interpreter = new Interpreter(sourceOf({ ...program, rules, examples: [], exampleRules: [] }));
  const wording = new Wording(program.schema);
  try {
    if (!isSmall(value, interpreter)) return undefined;
    const { outcomes, mean } = new OddsEngine(interpreter).odds<Value>(heading.name, [], { budget: BUDGET });
    return {
      mean: value.type.kind === "integer" && mean ? toNumber(mean) : undefined,
      outcomes: outcomes.map((each) => ({
        ...each,
        value: wording.value(encode(each.value, value.type, program.schema)),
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
  const { readings, program, ruleset } = analysis;
  const width = ({ span }: ast.Node): number => span.end - span.start;
  const around = [...readings]
    .filter(([{ span }]) => holds(span, path, offset))
    .sort(([a], [b]) => width(b) - width(a));
  const constant =
    name?.meaning.role === "constant" && program?.constants.find((each) => each.name === name.meaning.name);
  const candidates = around.map(([{ span }, { value }]): [Span, Expression] => [span, value]);
  if (constant) candidates.push([name.span, { kind: "constant", name: constant.name, type: constant.type }]);
  for (const [span, value] of candidates) {
    const roll = ruleset?.isSound(value) && rolled(value);
    const odds = roll && program && oddsOf(roll, program);
    if (odds) return { ...odds, span, text: textOf(span).replace(/\s+/g, " ") };
  }
  return undefined;
}
