import type { Span } from "../grammar/text/source.js";
import type { Program } from "../runtime/core/index.js";
import type { Analysed } from "./analyse.js";
import type { Diagnostic } from "./diagnostics/reporter.js";

export interface Checked {
  /** Absent if there is any error. */
  readonly program?: Program;
  readonly diagnostics: readonly Diagnostic[];
  /** Those of them that are in examples. */
  readonly inExamples: readonly Diagnostic[];
  /** Every file that was read, the entry first and the spreadsheets last. */
  readonly files: readonly string[];
  /** Their text, in the same order. */
  readonly texts: readonly string[];
  /** The main files of the rulesets that this one builds on. */
  readonly bases: readonly string[];
  /** The files that are not theirs. */
  readonly ownFiles: readonly string[];
}

export function checkedOf({ files, spreadsheets, layers, reporter, program }: Analysed): Checked {
  const isInExample = ({ source, start }: Span): boolean =>
    files
      .find((file) => file.source === source)
      ?.declarations.some(
        ({ kind, span }) => kind === "example" && span.start <= start && start < span.end,
      ) ?? false;
  const sources = [...files.map(({ source }) => source), ...spreadsheets];
  return {
    ...(program && { program }),
    diagnostics: reporter.diagnostics,
    inExamples: reporter.findings.filter(({ span }) => isInExample(span)).map(({ diagnostic }) => diagnostic),
    files: sources.map(({ path }) => path),
    texts: sources.map(({ text }) => text),
    bases: layers.bases,
    ownFiles: files
      .filter(({ source }) => layers.isOwn({ source, start: 0, end: 0 }))
      .map(({ source }) => source.path),
  };
}
