import { Tinypool } from "tinypool";
import type { Batch, Counts, Experiment } from "./batch.js";
import { bundled } from "./loadable-module.js";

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

/** Only a few batches are in hand at a time, and they are added up in order, so memory and the result do not depend on the pace. */
export async function runExperiment(
  experiment: Experiment,
  trials: number,
  workers: number,
  progress: (done: number) => void,
): Promise<Counts> {
  const batches = Math.ceil(trials / TRIALS_IN_BATCH);
  const threads = Math.min(workers, batches);
  const pool = new Tinypool({ filename: bundled("worker.js"), minThreads: threads, maxThreads: threads });
  const total: Counts = { outcomes: new Map(), failures: new Map() };
  const running: Promise<Counts>[] = [];
  try {
    for (let started = 0, done = 0; done < batches; done++) {
      for (; started < batches && running.length < threads * 4; started++) {
        const batch: Batch = {
          experiment,
          index: started,
          trials: Math.min(TRIALS_IN_BATCH, trials - started * TRIALS_IN_BATCH),
        };
        running.push(pool.run(batch) as Promise<Counts>);
        // One that is abandoned must not go unhandled.
        running.at(-1)?.catch(() => {});
      }
      const counts = await (running.shift() as Promise<Counts>);
      if (counts.fatal) return counts;
      merge(total.outcomes, counts.outcomes);
      merge(total.failures, counts.failures);
      if (total.outcomes.size > MOST_OUTCOMES) {
        const message = `There are more than ${MOST_OUTCOMES} different outcomes. Watch something coarser with --of.`;
        return { ...total, fatal: { code: "limit", message, place: { file: "", line: 0, column: 0 } } };
      }
      progress(Math.min(trials, (done + 1) * TRIALS_IN_BATCH));
    }
    return total;
  } finally {
    await pool.destroy();
  }
}
