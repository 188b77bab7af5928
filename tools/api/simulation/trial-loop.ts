// Resolves a rule many times over, and counts how it comes out.
import { rollDie, seededGenerator } from "../../../runtime/chance/index.js";
import { encodeAll, type Call } from "../../../runtime/codec/index.js";
import {
  isOutOfSteps,
  RuleError,
  type Inputs,
  type Schema,
  type Value,
} from "../../../runtime/core/index.js";
import type { Policy } from "../../../runtime/odds/index.js";
import { Referee } from "../../../runtime/referee/index.js";
import { watching } from "../calls/changes.js";
import type { Batch, Compiled, Counts, Experiment } from "./batch.js";
import { noCounts } from "./counts.js";

/** Each costs a million rounds of a loop, so a rule that often never ends would take for ever to sample. */
const MOST_RUNAWAYS = 20;

/** A rule that is ready to run, compiled or interpreted. */
interface Trial extends Pick<Call, "operands" | "game">, Pick<Experiment, "types" | "changes" | "seed"> {
  readonly schema: Schema;
  readonly rule: Compiled;
  readonly watchers: readonly Compiled[];
  readonly policy: Policy;
}

/** `goesOn` is asked before each trial. */
export function runTrials(
  { schema, rule, watchers, types, changes, operands, game, policy, seed }: Trial,
  { index, trials }: Pick<Batch, "index" | "trials">,
  goesOn?: () => boolean,
): Counts {
  const generator = seededGenerator(seed, index);
  const inputs: Inputs = {
    die: (sides) => rollDie(generator, sides),
    choose: (choice, site) => {
      const picks = policy.requiredPicks(choice, site);
      return picks[picks.length === 1 ? 0 : rollDie(generator, picks.length) - 1] as number;
    },
    measure: (measurement, _, site) => policy.measure(measurement, schema, site),
  };
  const referee = new Referee(inputs, game);
  const counts: Counts = noCounts();
  let runaways = 0;
  // Every trial starts from the same state.
  let readers: ((result: Value) => Value)[] | undefined;
  const readerOf = (watcher: Compiled, at: number): ((result: Value) => Value) =>
    watching((result) => watcher(...operands, result, referee) ?? null, changes[at]);
  for (let trial = 0; trial < trials && (!goesOn || goesOn()); trial++) {
    const mark = referee.begin();
    try {
      readers ??= watchers.map(readerOf);
      const result = rule(...operands, referee) ?? null;
      const parts = watchers.length === 0 ? undefined : readers.map((read) => read(result));
      const value = !parts ? result : parts.length === 1 ? parts[0] : parts;
      const key =
        typeof value === "object" && value !== null
          ? JSON.stringify(encodeAll(parts ?? [result], types, schema))
          : value;
      const seen = counts.outcomes.get(key);
      if (seen) seen.count++;
      else counts.outcomes.set(key, { value: structuredClone(value), count: 1 });
    } catch (error) {
      if (!(error instanceof RuleError)) throw error;
      const mishap = { code: error.code, message: error.message, phrase: error.phrase, place: error.place };
      if (
        error.code === "missing-input" ||
        error.code === "illegal-answer" ||
        isOutOfSteps(error) ||
        (error.code === "limit" && ++runaways > MOST_RUNAWAYS)
      )
        return { ...counts, fatal: mishap };
      // By place alone: the values in a message may differ from trial to trial.
      const key = JSON.stringify([error.code, error.place]);
      const seen = counts.failures.get(key);
      counts.failures.set(key, { mishap: seen?.mishap ?? mishap, count: (seen?.count ?? 0) + 1 });
    } finally {
      referee.rollBack(mark);
      referee.forgetMeasurementsAfter(0);
      referee.end();
    }
  }
  return counts;
}
