import { reportAsJson } from "../input/failure.js";
import { outcomeLabel, subjectOf, type Chart } from "../studies/tabulate.js";
import { COUNTED_HEADERS, countedAsJson, countedBar } from "./bars.js";
import type { Estimate } from "./trials.js";

export function estimateAsJson({ study, trials, seed, outcomes, failures, average }: Estimate): object {
  return {
    exact: false,
    trials,
    seed,
    outcomes: outcomes.map((each) => countedAsJson(each, study, trials)),
    mean: average?.mean,
    meanInterval: average?.interval,
    failures: failures.map(({ report, count }) => ({ count, ...reportAsJson(report), severity: undefined })),
  };
}

export function estimateChart({ study, trials, seed, outcomes, failures, average }: Estimate): Chart {
  return {
    kind: "bars",
    title: `${subjectOf(study)}, estimated from ${trials.toLocaleString("en")} trials with seed ${seed}`,
    headers: COUNTED_HEADERS,
    bars: [
      ...outcomes.map(({ value, count }) => countedBar(outcomeLabel(value, study), count, trials)),
      ...failures.map(({ count }) => countedBar("(fails)", count, trials)),
    ],
    footer: average
      ? `Mean ${average.mean.toFixed(3)} (${average.interval.map((end) => end.toFixed(3)).join(" to ")})`
      : "",
  };
}
