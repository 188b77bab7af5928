import { Interpreter, sourceOf } from "../../../runtime/interpreter/index.js";
import { OddsEngine, type Odds, type PolicyOptions, type Score } from "../../../runtime/odds/index.js";
import { createReferee, decodeCall, type Value } from "../../../runtime/core/index.js";
import type { Study, Watched } from "../calls/study.js";

interface StudyOddsOptions extends PolicyOptions {
  readonly budget?: number | undefined;
  /** What to do with the study's score, if it has one. */
  readonly goal?: "maximise" | "minimise";
}

const PREPARED = new WeakMap<Study, readonly [Interpreter, OddsEngine]>();

/** The exact odds for one set of values. The cases of a sweep share the rules that the first has prepared. */
export function oddsOfStudy(
  study: Study,
  given: unknown,
  { goal = "maximise", ...options }: StudyOddsOptions,
): Odds<unknown> {
  const { heading, outcomes, score, program } = study;
  const interpreter = PREPARED.get(study)?.[0] ?? new Interpreter(sourceOf(program));
  const engine = PREPARED.get(study)?.[1] ?? new OddsEngine(interpreter);
  PREPARED.set(study, [interpreter, engine]);
  const { operands, game } = decodeCall(given, heading.parameters, program.schema);
  const referee = createReferee({ dice: [], game });
  const watch = ({ rule }: Watched, result: Value): Value =>
    interpreter.call(rule, [...operands, result], referee);
  const [only] = outcomes;
  const of =
    only &&
    ((result: Value): Value =>
      outcomes.length === 1 ? watch(only, result) : outcomes.map((each) => watch(each, result)));
  return engine.odds<Value, Value>(
    heading.name,
    operands,
    { ...options, game, of, ...(score && { [goal]: (result: Value) => watch(score, result) as Score }) },
    [...outcomes, ...(score ? [score] : [])].map(({ rule }) => rule),
  );
}
