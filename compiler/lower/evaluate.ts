import { copy, type Constant, type Rule } from "../../runtime/core/index.js";
import { Interpreter } from "../../runtime/interpreter/index.js";
import { createReferee } from "../../runtime/referee/index.js";
import type { Evaluator } from "../tree/evaluator.js";
import { framesFor, lowerRule } from "./rules.js";

/** The code calls a rule that only a whole program has, such as an action's test of legality. */
class NeedsGame extends Error {}

export const evaluate: Evaluator = (code, definitions) => {
  const newFrame = framesFor(definitions.records);
  const helpers = new Map<string, Rule>();
  const ruleNamed = (name: string): Rule => {
    const written = definitions.rule(name);
    const lowered = written && lowerRule(written, newFrame);
    for (const helper of lowered?.helpers ?? []) helpers.set(helper.heading.name, helper);
    const rule = lowered?.rule ?? helpers.get(name);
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
};
