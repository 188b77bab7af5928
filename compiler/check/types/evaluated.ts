import type { Span } from "../../../grammar/text/source.js";
import { isOutOfSteps, RuleError, spend, type Value } from "../../../runtime/core/index.js";
import type { Expression } from "../../tree/expressions.js";
import * as build from "../state/build.js";
import type { Ruleset } from "../state/ruleset.js";
import { recordNames } from "./records.js";

/** Works checked code out now. Undefined when the value cannot be had, for a reason that has been reported. */
export function evaluated(
  expression: Expression,
  span: Span,
  what: string,
  ruleset: Ruleset,
): Value | undefined {
  if (build.isLiteral(expression)) return expression === build.BROKEN ? undefined : expression.value;
  spend(10 * (ruleset.kinds.size + recordNames(ruleset).length));
  if (!ruleset.isSound(expression)) return undefined;
  const specials = ruleset.checkers.specials(ruleset);
  const readiness = ruleset.symbols.specials.size > 0 ? specials.prepare(expression) : "ready";
  if (readiness === "faulty") return undefined;
  if (readiness === "needs a game") return void ruleset.report("not-fixed", span, { what });
  try {
    const value = ruleset.checkers.evaluate(expression, {
      records: ruleset.records,
      kinds: ruleset.kinds,
      recordNames: () => recordNames(ruleset),
      specials,
      rule: (name) => ruleset.faultless.get(name),
      constant: (name) => ruleset.checkers.constant({ text: name, span }, ruleset),
    });
    return value === undefined ? void ruleset.report("not-fixed", span, { what }) : value;
  } catch (error) {
    if (!(error instanceof RuleError) || isOutOfSteps(error)) throw error;
    return void ruleset.report("bad-value", span, { message: error.message });
  }
}
