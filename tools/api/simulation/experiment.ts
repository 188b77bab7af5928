import type { Batch, Counts, Experiment } from "./batch.js";
import { inBatches } from "../../cli/threads/pool.js";

/** Part of what a seed means: changing it changes every seeded count. */
const TRIALS_IN_BATCH = 50_000;

const MOST_OUTCOMES = 100_000;

function merge<Key, Entry extends { count: number }>(into: Map<Key, Entry>, from: Map<Key, Entry>): void {
  for (const [key, entry] of from) {
    const known = into.get(key);
    if (known) known.count += entry.count;
    else into.set(key, entry);
  }
}

export async function runExperiment(
  experiment: Experiment,
  trials: number,
  workers: number,
  progress: (done: number) => void,
): Promise<Counts> {
  const batchOf = (index: number): Batch => ({
    experiment,
    index,
    trials: Math.min(TRIALS_IN_BATCH, trials - index * TRIALS_IN_BATCH),
  });
  const total: Counts = { outcomes: new Map(), failures: new Map() };
  let done = 0;
  for await (const counts of inBatches<Counts>(
    "worker.js",
    Math.ceil(trials / TRIALS_IN_BATCH),
    workers,
    batchOf,
  )) {
    if (counts.fatal) return counts;
    merge(total.outcomes, counts.outcomes);
    merge(total.failures, counts.failures);
    if (total.outcomes.size > MOST_OUTCOMES) {
      const message = `There are more than ${MOST_OUTCOMES} different outcomes. Watch something coarser with --of.`;
      return { ...total, fatal: { code: "limit", message, place: { file: "", line: 0, column: 0 } } };
    }
    progress(Math.min(trials, (done += TRIALS_IN_BATCH)));
  }
  return total;
}
