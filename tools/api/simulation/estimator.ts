// A simulation in place of exact odds. It is interpreted, so that a browser can run it and a sweep compiles nothing.
import { randomSeed } from "../../../runtime/chance/index.js";
import {
  fractionOf,
  stepsTaken,
  withSpecialsApplied,
  type Fraction,
  type Value,
} from "../../../runtime/core/index.js";
import { Interpreter, sourceOf } from "../../../runtime/interpreter/index.js";
import { isNumeric, Policy, toNumber } from "../../../runtime/odds/index.js";
import type { Referee } from "../../../runtime/referee/index.js";
import type { Study } from "../calls/study.js";
import { Failure } from "../input/failure.js";
import { reportOfRuleError } from "../rulesets/places.js";
import type { Estimator } from "../studies/cases.js";
import { nearFraction, type Chances, type Sample } from "../studies/chances.js";
import { meanOf } from "../studies/intervals.js";
import { inOrder } from "./bars.js";
import type { Compiled, Counts } from "./batch.js";
import { addCounts, batchesFor, noCounts, trialsIn, typesWatched } from "./counts.js";
import { runTrials } from "./trial-loop.js";

const USUAL_TRIALS = 100_000;
/** Unless a number of trials is asked for, they end at the first round number after so many steps. */
const USUAL_STEPS = 100_000_000;
const ROUND_NUMBER = 100;

function chancesOf(counts: Counts, study: Study, sample: Sample): Omit<Chances, "unusedAnswers"> {
  const shareOf = (count: number): Fraction => fractionOf(BigInt(count), BigInt(sample.trials));
  const counted = inOrder([...counts.outcomes.values()], study);
  const average =
    counted.length > 0 && counted.every(({ value }) => isNumeric(value))
      ? meanOf(counted.map(({ value, count }) => ({ value: toNumber(String(value) as Fraction), count })))
      : undefined;
  let remaining = counted.reduce((sum, { count }) => sum + count, 0);
  return {
    outcomes: counted.map(({ value, count }) => {
      const atLeast = shareOf(remaining);
      remaining -= count;
      return { value, probability: shareOf(count), ...(average && { atLeast }) };
    }),
    ...(average && { mean: nearFraction(average.mean) }),
    failures: [...counts.failures.values()].map(({ mishap, count }) => ({
      error: mishap,
      probability: shareOf(count),
    })),
    neverEnds: "0",
    sample: { ...sample, meanInterval: average?.interval },
  };
}

/** With the same seed and number of trials, it counts just what `estimateRule` does. */
export function estimator({
  trials: asked,
  seed = randomSeed(),
}: Partial<Pick<Sample, "trials" | "seed">>): Estimator {
  return (study, call, options, onProgress) => {
    const { program, heading, outcomes: watched } = study;
    const interpreter = new Interpreter(sourceOf(program));
    const [most, mostSteps] = asked === undefined ? [USUAL_TRIALS, USUAL_STEPS] : [asked, Infinity];
    let [trials, steps] = [0, 0];
    const interpreted =
      (name: string): Compiled =>
      (...given) => {
        try {
          return interpreter.call(name, given.slice(0, -1) as Value[], given.at(-1) as Referee);
        } finally {
          steps += stepsTaken();
        }
      };
    const goesOn = (): boolean => {
      if (steps > mostSteps && trials % ROUND_NUMBER === 0) return false;
      onProgress(Math.max(trials / most, Math.min(steps / mostSteps, trials / ROUND_NUMBER, 1)));
      trials++;
      return true;
    };
    const trial = {
      ...call,
      schema: program.schema,
      rule: interpreted(heading.name),
      watchers: watched.map(({ rule }) => interpreted(rule)),
      changes: watched.map(({ change }) => change),
      types: typesWatched(study),
      policy: new Policy(options),
      seed,
    };
    const [counts, specials] = withSpecialsApplied(() => {
      let total = noCounts();
      for (let index = 0; index < batchesFor(most) && !total.fatal; index++)
        total = addCounts(total, runTrials(trial, { index, trials: trialsIn(index, most) }, goesOn));
      return total;
    });
    if (counts.fatal) throw new Failure([reportOfRuleError(counts.fatal, study, study.words)]);
    return {
      ...chancesOf(counts, study, { trials, seed }),
      unusedAnswers: trial.policy.unused,
      ...(specials.length > 0 && { specials }),
    };
  };
}
