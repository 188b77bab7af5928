import { RuleError } from "../errors.js";
import { ReadyInputs } from "../inputs.js";
import { listEvaluator, type Evaluate } from "../interpreter/expressions.js";
import type { Frame } from "../interpreter/frame.js";
import { sumFractions } from "../primitives/lists.js";
import type { Expression, ExpressionOf } from "../program/code.js";
import type { RuleOf } from "../program/program.js";
import { OddsEngine } from "./odds.js";
import { Policy } from "./policy.js";
import { freeLocals } from "./step-writer.js";

/** What `refused(...)` is applied to, if that is the whole condition. */
function attemptIn(condition: Expression): Expression | undefined {
  const [test] = condition.kind === "primitive" && condition.name === "not" ? condition.operands : [];
  const [refusal] = test?.kind === "primitive" && test.name === "same" ? test.operands : [];
  return refusal?.kind === "refusal" ? refusal.of : undefined;
}

/** `chance(...)` in an example. The answers that are waiting become its standing answers. */
export function chanceEvaluator({ of: condition, site }: ExpressionOf<"chance">, frame: Frame): Evaluate {
  const engine = new OddsEngine(frame.interpreter);
  const attempt = attemptIn(condition);
  const parameters = freeLocals(condition);
  const heading = {
    name: "",
    role: "helper",
    parameters,
    returns: condition.type,
    site,
    citations: [],
  } as const;
  const rule: RuleOf<"routine"> = {
    kind: "routine",
    heading,
    body: [{ kind: "return", value: attempt ?? condition }],
  };
  const operands = listEvaluator(parameters, frame);
  return (slots, referee) => {
    const waiting = referee.inputs instanceof ReadyInputs ? referee.inputs.unusedAnswers : [];
    const policy = new Policy({ answers: [...waiting] });
    const { outcomes, failures } = engine.oddsOf(
      rule,
      operands(slots, referee),
      { game: referee.game, of: (result) => result === true },
      policy,
      [],
    );
    waiting.splice(0, Infinity, ...waiting.filter((answer) => !policy.used.has(answer)));
    if (attempt)
      return sumFractions(
        failures.map(({ probability }) => probability),
        site,
      );
    const [failure] = failures;
    if (!failure) return outcomes.find(({ value }) => value)?.probability ?? "0";
    const {
      error: { message, place },
      probability,
    } = failure;
    throw new RuleError(
      failure.error.code,
      `With a chance of ${probability}, this fails at ${place.file}:${place.line}: ${message}`,
      site,
    );
  };
}
