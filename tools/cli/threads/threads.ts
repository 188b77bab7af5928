import { availableParallelism } from "node:os";
import type { Workers } from "../../api/simulate.js";
import { clearProgress, showProgress } from "../output/terminal.js";
import { withLoadableModule } from "./loadable-module.js";
import { inBatches } from "./pool.js";

/** Runs a simulation on this machine's threads, with a bar for its progress. */
export function onThreads<Result>(
  threads: number = availableParallelism(),
  simulate: (workers: Workers) => Promise<Result>,
): Promise<Result> {
  return simulate({
    withModule: withLoadableModule,
    inBatches: (worker, batches, batchOf) => inBatches(`${worker}.js`, batches, threads, batchOf),
    progress: showProgress,
  }).finally(clearProgress);
}
