// How long the fractions will grow can be told from their logarithms, in a small part of the time that they take.
import { sumOf, wordsIn } from "../exact/whole.js";
import type { GraphNode, Row } from "./graph.js";

/**
 * About the fewest words of long numbers that carrying the chances through these rows, in order, will multiply. A
 * state's denominator is at least as long as that of the longest way to it.
 */
export function wordsToCarry(rows: readonly (readonly [GraphNode, Row])[]): number {
  const lengths = new Float64Array(rows.reduce((most, [{ id }]) => Math.max(most, id), 0) + 1);
  let all = 0;
  let lastWeights: Row["weights"] | undefined;
  let growth = 0;
  for (const [{ id, under }, { targets, weights }] of rows) {
    const words = Math.max(lengths[id] as number, under?.words ?? 0);
    if (words === 0 || targets.length === 0) continue;
    if (weights !== lastWeights) {
      const total = sumOf((lastWeights = weights));
      // `wordsIn` rounds up to a whole hexadecimal digit.
      growth = typeof total === "number" ? Math.log2(total) / 64 : wordsIn(total) - 1 / 16;
    }
    all += targets.length * words;
    for (const target of targets) lengths[target.id] = Math.max(lengths[target.id] as number, words + growth);
  }
  return all;
}
