/** Gives the address from which a worker can import a file of the compiled module, named without its ending. */
export type UrlOf = (file: string) => string;

/** What a simulation needs of the program that runs it. */
export interface Workers {
  /** Makes a module's TypeScript files loadable for as long as `use` runs. */
  withModule<Result>(
    files: ReadonlyMap<string, string>,
    use: (urlOf: UrlOf) => Promise<Result>,
  ): Promise<Result>;
  /** Gives each numbered batch to the default export of `worker`, and yields the results in order. */
  inBatches<Result>(
    worker: "trial-worker" | "game-worker",
    batches: number,
    batchOf: (index: number) => unknown,
  ): AsyncIterable<Result>;
  /** Is told how many trials or games are done, from 0 on. */
  progress(done: number, total: number): void;
}
