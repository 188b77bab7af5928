import type { Program } from "../runtime/program/program.js";
import { analyse } from "./analyse.js";
import type { Edition } from "./edition.js";
import { withSecretsMarked } from "./check/secrets.js";
import type { Diagnostic } from "./diagnostics/reporter.js";
import { parsing, type ReadFile } from "./load.js";

export interface Checked {
  /** Absent if there is any error. */
  readonly program?: Program;
  readonly diagnostics: readonly Diagnostic[];
  /** Every file that was read, the entry first. */
  readonly files: readonly string[];
  /** Their text, in the same order. */
  readonly texts: readonly string[];
  /** The main files of the rulesets that this one builds on. */
  readonly bases: readonly string[];
  /** The files that are not theirs. */
  readonly ownFiles: readonly string[];
}

/** Reads a ruleset and everything that it uses, and checks it. It reports what is wrong and never throws for that. */
export function checkRules(entry: string, read: ReadFile, edition?: Edition): Checked {
  const { files, layers, reporter, program } = analyse(entry, parsing(read), { edition });
  return {
    ...(reporter.errors === 0 && program && { program: withSecretsMarked(program) }),
    diagnostics: reporter.diagnostics,
    files: files.map(({ source }) => source.path),
    texts: files.map(({ source }) => source.text),
    bases: layers.bases,
    ownFiles: files
      .filter(({ source }) => layers.isOwn({ source, start: 0, end: 0 }))
      .map(({ source }) => source.path),
  };
}
