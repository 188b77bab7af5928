import { copy, type Constant, type Rule, type Value } from "../../runtime/core/index.js";
import { Interpreter } from "../../runtime/interpreter/index.js";
import { createReferee } from "../../runtime/referee/index.js";
import type { Definitions, Evaluator } from "../tree/evaluator.js";
import type * as typed from "../tree/index.js";
import { heldName } from "../tree/specials.js";
import type { NewFrame } from "./base/frame.js";
import { framesFor, lowerRule } from "./rules.js";
import { Points } from "./specials/points.js";
import { askingPrinted, withSpecialsIn } from "./specials/weave.js";

/** The code calls a rule that only a whole program has, such as an action's test of legality. */
class NeedsGame extends Error {}

/** The rules that fixed values call, each lowered on first use with its special rules in it. */
class LoweredRules {
  readonly newFrame: NewFrame;
  private readonly rules = new Map<string, Rule>();
  private readonly points: Points;

  constructor(private readonly definitions: Omit<Definitions, "constant">) {
    const { records, specials } = definitions;
    const holdings = { tests: specials.tests, immunities: specials.immunities, auras: [] };
    this.newFrame = framesFor(records);
    this.points = new Points({ holdings, records }, this.newFrame);
  }

  named(name: string): Rule | undefined {
    if (!this.rules.has(name)) this.lower(name);
    return this.rules.get(name);
  }

  askingPrinted<Code>(code: Code): Code {
    return askingPrinted(code, (name) => this.named(name)?.heading);
  }

  private lower(name: string): void {
    const { points, definitions } = this;
    const { specials } = definitions;
    const written = definitions.rule(name);
    const made: Rule[] = [];
    if (written) {
      const { rule, helpers } = lowerRule(written, this.newFrame);
      made.push(...withSpecialsIn([rule], specials.hooksAt(name), points), ...helpers);
    } else
      points.gatherer.addAsked(
        specials.asked.filter((each) => heldName(each.holder, each.specials) === name),
      );
    made.push(...points.dispatcher.rules.splice(0));
    for (const rule of made) this.rules.set(rule.heading.name, rule);
    // All are in place first, since a clause may ask about its own table. A table has no code.
    for (const rule of made)
      if (rule.kind !== "table") this.rules.set(rule.heading.name, this.askingPrinted(rule));
  }
}

function evaluate(
  code: typed.Expression,
  definitions: Definitions,
  lowered: LoweredRules,
): Value | undefined {
  const ruleNamed = (name: string): Rule => {
    const rule = lowered.named(name);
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
    const expression = lowered.askingPrinted(lowered.newFrame().of(code));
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
  let lowered: LoweredRules | undefined;
  return (code, definitions) => evaluate(code, definitions, (lowered ??= new LoweredRules(definitions)));
}
