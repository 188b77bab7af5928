import { copy, type Constant, type Rule, type Value } from "../../runtime/core/index.js";
import { Interpreter } from "../../runtime/interpreter/index.js";
import { createReferee } from "../../runtime/referee/index.js";
import type { Definitions, Evaluator } from "../tree/evaluator.js";
import type * as typed from "../tree/index.js";
import { framesFor, lowerRule } from "./rules.js";

/** The code calls a rule that only a whole program has, such as an action's test of legality. */
class NeedsGame extends Error {}

function evaluate(
  code: typed.Expression,
  definitions: Definitions,
  lowered: Map<string, Rule>,
): Value | undefined {
  const newFrame = framesFor(definitions.records);
  const ruleNamed = (name: string): Rule => {
    const written = !lowered.has(name) && definitions.rule(name);
    if (written) {
      const { rule, helpers } = lowerRule(written, newFrame);
      for (const each of [rule, ...helpers]) lowered.set(each.heading.name, each);
    }
    const rule = lowered.get(name);
    if (!rule) throw new NeedsGame();
    return rule;
  };
  const interpreter = new Interpreter({
    rule: ruleNamed,
    constant: (name) => definitions.constant(name) as Constant,
    schema: {
      kinds: [...definitions.kinds.values()],
      records: definitions.recordNames().map((name) => ({ name, role: "record", fields: [], changes: true })),
      units: [],
      words: [],
    },
  });
  try {
    const expression = newFrame().of(code);
    const effects = interpreter.effects.of(expression);
    if (effects.has("readsGame") || effects.has("measures")) return undefined;
    // The copy counts its parts, and so refuses a value that only seems small because they are shared.
    return copy(interpreter.evaluate(expression, createReferee({ dice: [] })));
  } catch (error) {
    if (error instanceof NeedsGame) return undefined;
    throw error;
  }
}

/** For one check. It is the one exception to the order of the passes: a fixed value is lowered while the rest is still being checked. */
export function newEvaluator(): Evaluator {
  const lowered = new Map<string, Rule>();
  return (code, definitions) => evaluate(code, definitions, lowered);
}
