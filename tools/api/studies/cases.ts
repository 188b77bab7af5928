// The odds of a study, for each set of values.
import { fillIn, said, type Phrase, type Value } from "../../../runtime/core/index.js";
import { Interpreter, sourceOf } from "../../../runtime/interpreter/index.js";
import { OddsEngine, OverBudget, type Odds, type PolicyOptions } from "../../../runtime/odds/index.js";
import { createReferee } from "../../../runtime/referee/index.js";
import type { Call } from "../../../runtime/codec/index.js";
import { watching } from "../calls/changes.js";
import { vetterOf, watchersOf, type Study, type Watched } from "../calls/study.js";
import type { VettedCall } from "../calls/vet.js";
import { Failure, type Report } from "../input/failure.js";
import { reportOfRuleError } from "../rulesets/places.js";
import type { Chances } from "./chances.js";
import { combinations, type Axis } from "./sweeps.js";

export interface Case {
  /** One value for each axis. */
  readonly values: readonly string[];
  readonly odds: Chances;
}

/** With no axes there is one case. */
export interface Sweep {
  readonly study: Study;
  readonly axes: readonly Axis[];
  readonly cases: readonly Case[];
  /** Warnings of the special rules that any case has left out. */
  readonly notEnforced: readonly Report[];
}

const MOST_CASES = 40_000;

/** How far a sweep has got. */
export interface Progress {
  /** How many cases are done, of how many. */
  readonly done: number;
  readonly total: number;
  /** Of the case in hand, from 0 to 1: the budget that is used, or the trials that are made. */
  readonly share: number;
  readonly isEstimating: boolean;
}

/** Stands in for exact odds. It tells `onProgress` the share of its work that is done. */
export type Estimator = (
  study: Study,
  call: Call,
  policy: PolicyOptions,
  onProgress: (share: number) => void,
) => Chances;

interface SweepOptions extends PolicyOptions {
  readonly budget?: number | undefined;
  /** For the cases that are over the budget. Best play has no estimate. */
  readonly estimator?: Estimator | undefined;
  /** Where two rulesets are compared, the name of this one. */
  readonly ruleset?: string | undefined;
  /** What to do with the study's score, if it has one. */
  readonly goal?: "maximise" | "minimise";
  /** What the values are laid over. */
  readonly base?: object;
  /** Those of the values that the user chose, where a form has filled in others. */
  readonly chosen?: unknown;
  /** Is given the first call before any odds are worked out, since those may be slow or fail. */
  readonly onVetted: (call: VettedCall) => void;
  readonly onProgress?: ((progress: Progress) => void) | undefined;
  readonly mostCases?: number;
}

/** Names the case, as well as the line. */
function tooLarge(
  error: OverBudget,
  study: Study,
  varied: ReadonlyMap<string, string>,
  ruleset?: string,
): Failure {
  const report = reportOfRuleError(error, study, study.words);
  const which = [...(ruleset === undefined ? [] : [ruleset]), ...[...varied].map((each) => each.join("="))];
  if (which.length === 0) return new Failure([report]);
  const placed = (message: string): Phrase => said`With ${which.join(", ")}: ${message}`;
  const message = placed(report.message);
  return new Failure([
    { ...report, message: fillIn(message), plain: fillIn(placed(error.message)), phrases: { message } },
  ]);
}

/** `givenFor` makes a call's values from one value of each axis. Throws a RuleError or a Failure if there can be no odds. */
export function sweepOf(
  study: Study,
  axes: readonly Axis[],
  givenFor: (values: readonly string[]) => unknown,
  {
    goal = "maximise",
    base,
    chosen,
    onVetted,
    onProgress,
    estimator,
    ruleset,
    mostCases = MOST_CASES,
    ...options
  }: SweepOptions,
): Sweep {
  const total = axes.reduce((product, { values }) => product * values.length, 1);
  if (total > mostCases)
    throw Failure.saying(
      "limit",
      said`A heat map may have up to ${mostCases} cells, and this would have ${axes.map(({ values }) => values.length).join(" × ")}.`,
      said`Give fewer values, such as a list with commas between them.`,
    );
  const { heading, outcomes, score, program } = study;
  const interpreter = new Interpreter(sourceOf(program));
  const engine = new OddsEngine(interpreter);
  const vetter = vetterOf(study);
  const oddsOf = ({ operands, game }: Call, onUsed: (used: number) => void): Odds<unknown> => {
    const referee = createReferee({ dice: [], game });
    const watch = ({ rule, change }: Watched): ((result: Value) => Value) =>
      watching((result) => interpreter.call(rule, [...operands, result], referee), change);
    const readers = outcomes.map(watch);
    const of =
      readers.length > 1 ? (result: Value): Value => readers.map((read) => read(result)) : readers[0];
    return engine.odds<Value, Value>(
      heading.name,
      operands,
      { ...options, game, of, onProgress: onUsed, ...(score && { [goal]: watch(score) }) },
      watchersOf(study),
    );
  };
  const cases = combinations(axes).map((values, index) => {
    const varied = new Map(axes.map(({ name }, at) => [name, values[at] as string]));
    const call = vetter.vet(givenFor(values), base, chosen, varied);
    if (index === 0) onVetted(call);
    const tell = (share: number, isEstimating = false): void =>
      onProgress?.({ done: index, total, share, isEstimating });
    tell(0);
    try {
      return { values, odds: oddsOf(call, tell) };
    } catch (error) {
      if (!(error instanceof OverBudget)) throw error;
      if (!estimator || score) throw tooLarge(error, study, varied, ruleset);
      return { values, odds: estimator(study, call, options, (share) => tell(share, true)) };
    }
  });
  return { study, axes, cases, notEnforced: vetter.notEnforced };
}

/** The odds, if there is no axis. */
export function soleOdds({ axes, cases }: Sweep): Chances | undefined {
  return axes.length === 0 ? cases[0]?.odds : undefined;
}

/** The standing answers that no case took. */
export function unusedAnswers({ cases }: Sweep): Odds<unknown>["unusedAnswers"] {
  return (cases[0]?.odds.unusedAnswers ?? []).filter((answer) =>
    cases.every(({ odds }) => odds.unusedAnswers.includes(answer)),
  );
}
