import { availableParallelism } from "node:os";
import type { Workers } from "../../api/simulate.js";
import { ProgressLine } from "../output/progress.js";
import { withLoadableModule } from "./loadable-module.js";
import { inBatches } from "./pool.js";

/** In milliseconds. One batch may take long, and the seconds show that it is still at work. */
const BETWEEN_DRAWINGS = 200;

/** Runs a simulation on this machine's threads, with a bar for its progress. */
export function onThreads<Result>(
  threads: number = availableParallelism(),
  simulate: (workers: Workers) => Promise<Result>,
): Promise<Result> {
  const line = new ProgressLine();
  let share = 0;
  const timer = setInterval(() => line.show(share), BETWEEN_DRAWINGS);
  return simulate({
    withModule: withLoadableModule,
    inBatches: (worker, batches, batchOf) => inBatches(`${worker}.js`, batches, threads, batchOf),
    progress: (done, total) => void (share = done / total),
  }).finally(() => (clearInterval(timer), line.clear()));
}
