// How the trials of one simulation are shared among batches, and added up again.
import { fillIn, said, type Type } from "../../../runtime/core/index.js";
import type { Study } from "../calls/study.js";
import type { Counts } from "./batch.js";

/** Part of what a seed means: changing it changes every seeded count. */
const TRIALS_IN_BATCH = 50_000;

const MOST_OUTCOMES = 100_000;

export const batchesFor = (trials: number): number => Math.ceil(trials / TRIALS_IN_BATCH);

export const trialsIn = (batch: number, trials: number): number =>
  Math.min(TRIALS_IN_BATCH, trials - batch * TRIALS_IN_BATCH);

export const noCounts = (): Counts => ({ outcomes: new Map(), failures: new Map() });

/** One for each part of an outcome. */
export const typesWatched = ({ outcomes, heading }: Study): Type[] =>
  outcomes.length > 0 ? outcomes.map(({ type }) => type) : [heading.returns];

function merge<Key, Entry extends { count: number }>(into: Map<Key, Entry>, from: Map<Key, Entry>): void {
  for (const [key, entry] of from) {
    const known = into.get(key);
    if (known) known.count += entry.count;
    else into.set(key, entry);
  }
}

/** It changes `total`. */
export function addCounts(total: Counts, more: Counts): Counts {
  if (more.fatal) return more;
  merge(total.outcomes, more.outcomes);
  merge(total.failures, more.failures);
  if (total.outcomes.size <= MOST_OUTCOMES) return total;
  const phrase = said`There are more than ${MOST_OUTCOMES} different outcomes. Watch something coarser with --of.`;
  const place = { file: "", line: 0, column: 0 };
  return { ...total, fatal: { code: "limit", message: fillIn(phrase), phrase, place } };
}
