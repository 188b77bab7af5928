import { Tinypool } from "tinypool";
import { bundled } from "./loadable-module.js";

/**
 * Runs numbered batches on a worker of the bundle. Only a few are in hand at a time and they come back in order, so
 * neither memory nor the result depends on the number of workers.
 */
export async function* inBatches<Result>(
  worker: string,
  batches: number,
  workers: number,
  batchOf: (index: number) => unknown,
): AsyncGenerator<Result> {
  const threads = Math.min(workers, batches);
  const pool = new Tinypool({ filename: bundled(worker), minThreads: threads, maxThreads: threads });
  const running: Promise<Result>[] = [];
  try {
    for (let started = 0, done = 0; done < batches; done++) {
      for (; started < batches && running.length < threads * 4; started++) {
        running.push(pool.run(batchOf(started)) as Promise<Result>);
        // One that is abandoned must not go unhandled.
        running.at(-1)?.catch(() => {});
      }
      yield await (running.shift() as Promise<Result>);
    }
  } finally {
    await pool.destroy();
  }
}
