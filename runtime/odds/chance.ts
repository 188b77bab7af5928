import type { Site } from "../core/data/places.js";
import type { Value } from "../core/data/value.js";
import { RuleError } from "../core/errors/errors.js";
import type { Expression, ExpressionOf } from "../core/program/code.js";
import type { RuleOf } from "../core/program/program.js";
import { ReadyInputs } from "../referee/ready-inputs.js";
import type { Referee } from "../referee/referee.js";
import { listEvaluator, type Evaluate } from "../interpreter/expressions.js";
import type { Frame } from "../interpreter/frame.js";
import { termsOf } from "./graph/weights.js";
import { OddsEngine, type Odds } from "./odds.js";
import { Policy } from "./policy.js";
import { freeLocals } from "./step-writer.js";
import { World } from "./world.js";

/** The odds that an expression is true, with its locals as they stand. */
function oddsEvaluator(
  expression: Expression,
  site: Site,
  frame: Frame,
): (slots: Value[], referee: Referee, policy: Policy) => Odds<boolean> {
  const engine = new OddsEngine(frame.interpreter);
  const parameters = freeLocals(expression);
  const heading = {
    name: "",
    role: "helper",
    parameters,
    returns: expression.type,
    site,
    citations: [],
  } as const;
  const rule: RuleOf<"routine"> = { kind: "routine", heading, body: [{ kind: "return", value: expression }] };
  const operands = listEvaluator(parameters, frame);
  return (slots, referee, policy) =>
    engine.oddsOf(
      rule,
      operands(slots, referee),
      { game: referee.game, of: (result) => result === true },
      policy,
      [],
    );
}

/** `chance(...)` in an example. The answers that are waiting become its standing answers. */
export function chanceEvaluator({ of: condition, site }: ExpressionOf<"chance">, frame: Frame): Evaluate {
  const oddsOf = oddsEvaluator(condition, site, frame);
  return (slots, referee) => {
    const waiting = referee.inputs instanceof ReadyInputs ? referee.inputs.unusedAnswers : [];
    const policy = referee instanceof World ? referee.policy : new Policy({ answers: [...waiting] });
    const {
      outcomes,
      failures: [failure],
    } = oddsOf(slots, referee, policy);
    waiting.splice(0, Infinity, ...waiting.filter((answer) => !policy.used.has(answer)));
    if (!failure) return outcomes.find(({ value }) => value)?.probability ?? "0";
    const {
      error: { code, message, place },
      probability,
    } = failure;
    throw new RuleError(
      code,
      `With a chance of ${probability}, this fails at ${place.file}:${place.line}: ${message}`,
      site,
    );
  };
}

/** `refusal(...)` inside `chance`. Its changes are taken back, so it is one draw among its messages and none. */
export function refusalEvaluator(
  attempt: Expression,
  site: Site,
  frame: Frame,
): Evaluate<{ values: Value[]; weights: bigint[] }> {
  const oddsOf = oddsEvaluator(attempt, site, frame);
  return (slots, world) => {
    const { outcomes, failures, neverEnds } = oddsOf(slots, world, (world as World).policy);
    const all = [
      ...outcomes.map(({ probability }) => [null, probability] as const),
      ...failures.map(({ error, probability }) => [error.message, probability] as const),
      ...(neverEnds === "0" ? [] : [["This never ends.", neverEnds] as const]),
    ];
    const terms = all.map(([, chance]) => termsOf(chance));
    const common = terms.reduce((product, [, under]) => product * under, 1n);
    return {
      values: all.map(([value]) => value),
      weights: terms.map(([over, under]) => (over * common) / under),
    };
  };
}
