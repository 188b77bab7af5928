// Saying that some odds are estimates.
import { fillIn } from "../../../runtime/core/index.js";
import type { Sweep } from "./cases.js";
import { chartWord } from "./chart-words.js";

export function isEstimated(...sweeps: readonly Sweep[]): boolean {
  return sweeps.some(({ cases }) => cases.some(({ odds }) => odds.sample));
}

export function markedTitle(title: string, ...sweeps: readonly Sweep[]): string {
  return isEstimated(...sweeps)
    ? `${title} ${chartWord("estimate", sweeps[0]?.study.words.language)}`
    : title;
}

/** A line for under the charts. Undefined if all is exact. */
export function estimateNote(...sweeps: readonly Sweep[]): string | undefined {
  const samples = sweeps.flatMap(({ cases }) => cases.flatMap(({ odds }) => odds.sample ?? []));
  const [fewest] = samples.sort((a, b) => a.trials - b.trials);
  if (!fewest) return undefined;
  const language = sweeps[0]?.study.words.language;
  const trials = [...new Set([fewest.trials, samples.at(-1)?.trials ?? 0])]
    .map((count) => count.toLocaleString(language === "fr" ? "fr" : "en"))
    .join("–");
  return fillIn({ text: chartWord("sample", language), values: { trials, seed: fewest.seed } });
}
