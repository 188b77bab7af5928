import type { Program } from "../runtime/program/program.js";
import { Layers } from "./check/amendments/layers.js";
import { checkProgram } from "./check/program.js";
import { Ruleset } from "./check/ruleset.js";
import { Symbols } from "./check/symbols.js";
import { Reporter, type Diagnostic } from "./diagnostics/reporter.js";
import { loadFiles, type ReadFile } from "./load.js";

export interface Checked {
  /** Absent if there is any error. */
  readonly program?: Program;
  readonly diagnostics: readonly Diagnostic[];
  /** Every file that was read, the entry first. */
  readonly files: readonly string[];
  /** The main files of the rulesets that this one builds on. */
  readonly bases: readonly string[];
  /** The files that are not theirs. */
  readonly ownFiles: readonly string[];
}

/** Reads a ruleset and everything that it uses, and checks it. It reports what is wrong and never throws for that. */
export function checkRules(entry: string, read: ReadFile): Checked {
  const reporter = new Reporter();
  const { files, complete } = loadFiles(entry, read, reporter);
  const layers = new Layers(files);
  let program: Program | undefined;
  try {
    if (complete) program = checkProgram(new Ruleset(new Symbols(files, layers, reporter), reporter));
  } catch (error) {
    const source = files[0]?.source;
    if (!(error instanceof RangeError) || !/stack/.test(error.message) || !source) throw error;
    reporter.report(
      "too-deep",
      { source, start: 0, end: 0 },
      { what: "definitions depend on one another in too long a chain" },
    );
  }
  return {
    ...(reporter.errors === 0 && program && { program }),
    diagnostics: reporter.diagnostics,
    files: files.map(({ source }) => source.path),
    bases: layers.bases,
    ownFiles: files
      .filter(({ source }) => layers.isOwn({ source, start: 0, end: 0 }))
      .map(({ source }) => source.path),
  };
}
