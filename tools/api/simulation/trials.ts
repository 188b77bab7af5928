// Estimating a rule's odds by resolving it many times.
import { randomSeed } from "../../../runtime/chance/index.js";
import type { Fraction, Label } from "../../../runtime/core/index.js";
import { toNumber, type PolicyOptions } from "../../../runtime/odds/index.js";
import { outcomeType, type Study } from "../calls/study.js";
import type { VettedCall } from "../calls/vet.js";
import { Failure, type Report } from "../input/failure.js";
import { reportOfMishap } from "../rulesets/places.js";
import { inOrder, type Counted } from "./bars.js";
import type { Batch, Counts, Experiment } from "./batch.js";
import { withCompiled } from "./compiled.js";
import { meanOf } from "./intervals.js";
import type { Workers } from "./workers.js";

/** Part of what a seed means: changing it changes every seeded count. */
const TRIALS_IN_BATCH = 50_000;

const MOST_OUTCOMES = 100_000;

export interface TrialOptions extends PolicyOptions {
  readonly trials: number;
  readonly seed?: number;
}

export interface Estimate {
  readonly study: Study;
  readonly trials: number;
  readonly seed: number;
  readonly outcomes: readonly Counted[];
  readonly failures: readonly { readonly report: Report; readonly count: number }[];
  /** If the outcomes are numbers. */
  readonly average: ReturnType<typeof meanOf> | undefined;
}

function merge<Key, Entry extends { count: number }>(into: Map<Key, Entry>, from: Map<Key, Entry>): void {
  for (const [key, entry] of from) {
    const known = into.get(key);
    if (known) known.count += entry.count;
    else into.set(key, entry);
  }
}

async function runExperiment(experiment: Experiment, trials: number, workers: Workers): Promise<Counts> {
  const batchOf = (index: number): Batch => ({
    experiment,
    index,
    trials: Math.min(TRIALS_IN_BATCH, trials - index * TRIALS_IN_BATCH),
  });
  const batches = Math.ceil(trials / TRIALS_IN_BATCH);
  const total: Counts = { outcomes: new Map(), failures: new Map() };
  let done = 0;
  for await (const counts of workers.inBatches<Counts>("trial-worker", batches, batchOf)) {
    if (counts.fatal) return counts;
    merge(total.outcomes, counts.outcomes);
    merge(total.failures, counts.failures);
    if (total.outcomes.size > MOST_OUTCOMES) {
      const message = `There are more than ${MOST_OUTCOMES} different outcomes. Watch something coarser with --of.`;
      return { ...total, fatal: { code: "limit", message, place: { file: "", line: 0, column: 0 } } };
    }
    workers.progress(Math.min(trials, (done += TRIALS_IN_BATCH)), trials);
  }
  return total;
}

function averageOf(outcomes: readonly Counted[], study: Study): Estimate["average"] {
  if (outcomes.length === 0 || !["integer", "fraction"].includes(outcomeType(study)?.kind ?? ""))
    return undefined;
  return meanOf(outcomes.map(({ value, count }) => ({ value: toNumber(String(value) as Fraction), count })));
}

/** The call has been vetted, so bad values are reported before any worker starts. Throws a Failure if it cannot go on. */
export async function estimateRule(
  study: Study,
  { given }: VettedCall,
  { trials, seed = randomSeed(), answers = [], choose }: TrialOptions,
  workers: Workers,
): Promise<Estimate> {
  const { program, heading, outcomes: watched } = study;
  workers.progress(0, trials);
  const counts = await withCompiled(program, [], workers, ({ exported, urlOf }) => {
    const experiment = {
      schema: program.schema,
      schemaUrl: urlOf("schema"),
      parameters: heading.parameters,
      rule: exported(heading.name),
      watchers: watched.map(({ rule }) => exported(rule)),
      changes: watched.map(({ change }) => change),
      types: watched.length > 0 ? watched.map(({ type }) => type) : [heading.returns],
      answers: answers as Label[],
      given,
      choose,
      seed,
    };
    return runExperiment(experiment, trials, workers);
  });
  if (counts.fatal) throw new Failure([reportOfMishap(counts.fatal, study)]);
  const outcomes = inOrder([...counts.outcomes.values()], study);
  const failures = [...counts.failures.values()].map(({ mishap, count }) => ({
    report: reportOfMishap(mishap, study),
    count,
  }));
  return { study, trials, seed, outcomes, failures, average: averageOf(outcomes, study) };
}
