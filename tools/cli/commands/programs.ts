/** The programs that the command line starts. The launcher supplies them, since no program imports another. */
export interface OtherPrograms {
  /** Gives the exit status once the editor has gone. */
  serveEditor(): Promise<number>;
  /** Gives the file that it has written. */
  writeWorkbench(ruleset: string | undefined, folder: string): Promise<string>;
  serveWorkbench(
    ruleset: string | undefined,
    port: number | undefined,
  ): Promise<{ address: string; closed: Promise<unknown> }>;
}
