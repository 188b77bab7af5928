import { outcomeOrder } from "../../../runtime/odds/index.js";
import { outcomeAsJson, type Study } from "../calls/study.js";
import { percent, type Bar } from "../studies/tabulate.js";
import { shareInterval } from "../studies/intervals.js";

export const COUNTED_HEADERS = ["share", "95% interval", "count"];

export function countedBar(label: string, count: number, trials: number): Bar {
  const interval = shareInterval(count, trials)
    .map((end) => `${(end * 100).toFixed(2)}%`)
    .join(" to ");
  return { label, share: count / trials, notes: [percent(count / trials), interval, String(count)] };
}

export interface Counted {
  readonly value: unknown;
  readonly count: number;
}

export function inOrder<Outcome extends Counted>(
  outcomes: readonly Outcome[],
  { program }: Study,
): Outcome[] {
  const order = outcomeOrder(
    program.schema,
    outcomes.map(({ value }) => value),
  );
  return outcomes.toSorted((a, b) => order(a.value, b.value));
}

export function countedAsJson({ value, count }: Counted, study: Study, trials: number): object {
  return { value: outcomeAsJson(value, study), count, interval: shareInterval(count, trials) };
}
