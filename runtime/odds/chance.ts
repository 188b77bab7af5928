import { RuleError } from "../core/errors/errors.js";
import type { ExpressionOf } from "../core/program/code.js";
import { freeLocals } from "../core/program/walk.js";
import { ReadyInputs } from "../referee/ready-inputs.js";
import { listEvaluator, type Evaluate } from "../interpreter/expressions.js";
import type { Frame } from "../interpreter/frame.js";
import { Policy } from "./explore/policy.js";
import { World } from "./explore/world.js";
import { OddsEngine, ruleFor } from "./odds.js";

const engines = new WeakMap<object, OddsEngine>();

/** `chance(...)` in an example. The answers that are waiting become its standing answers. */
export function chanceEvaluator({ of: condition, site }: ExpressionOf<"chance">, frame: Frame): Evaluate {
  const { interpreter } = frame;
  const engine = engines.get(interpreter.source) ?? new OddsEngine(interpreter);
  engines.set(interpreter.source, engine);
  const rule = ruleFor(condition, site);
  const operands = listEvaluator(freeLocals(condition), frame);
  return (slots, referee) => {
    const waiting = referee.inputs instanceof ReadyInputs ? referee.inputs.unusedAnswers : [];
    const policy = referee instanceof World ? referee.policy : new Policy({ answers: [...waiting] });
    const {
      outcomes,
      failures: [failure],
    } = engine.oddsOf(
      rule,
      operands(slots, referee),
      { game: referee.game, of: (result) => result === true },
      policy,
      [],
    );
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
