import { percent, type Bar } from "../odds/tabulate.js";
import { shareInterval } from "./intervals.js";

export const COUNTED_HEADERS = ["share", "95% interval", "count"];

export function countedBar(label: string, count: number, trials: number): Bar {
  const interval = shareInterval(count, trials)
    .map((end) => `${(end * 100).toFixed(2)}%`)
    .join(" to ");
  return { label, share: count / trials, notes: [percent(count / trials), interval, String(count)] };
}
