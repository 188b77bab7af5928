import { parsing, type ReadFile } from "../../../compiler/resolve/load.js";
import type { Subject } from "../../../compiler/wording/subject.js";
import { Failure } from "../input/failure.js";
import { analysisOf } from "../language/analysis.js";

/** A sheet is worded from the text as written, which a checked program no longer holds. */
export function analysedForSheet(entry: string, read: ReadFile): Subject {
  const analysis = analysisOf(entry, parsing(read));
  if (analysis.reporter.errors > 0) throw new Failure(analysis.reporter.diagnostics);
  return analysis as Subject;
}
