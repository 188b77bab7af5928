import type { Diagnostic } from "../../../compiler/diagnostics/reporter.js";
import { InputError } from "../../../runtime/core/index.js";

/** A problem to show: a checker's diagnostic, a rule that failed, or a bad input. */
export type Report = Pick<Diagnostic, "severity" | "message" | "hint"> & { readonly code: string } & Partial<
    Pick<Diagnostic, "file" | "line" | "column" | "excerpt" | "length">
  >;

/** Ends a command with exit status 1, after its reports are shown. */
export class Failure extends Error {
  constructor(readonly reports: readonly Report[]) {
    super(reports[0]?.message);
  }

  static of(code: string, message: string, hint?: string): Failure {
    return new Failure([{ severity: "error", code, message, ...(hint && { hint }) }]);
  }
}

/** Undefined for an error that is a fault in Grognard. */
export function reportsOf(error: unknown): readonly Report[] | undefined {
  if (error instanceof Failure) return error.reports;
  if (!(error instanceof InputError)) return undefined;
  return error.problems.map(({ path, message }) => ({
    severity: "error",
    code: "bad-input",
    message: `${path && `${path}: `}${message}.`,
  }));
}

export function reportAsJson({ severity, code, message, hint, file, line, column }: Report): object {
  return { severity, code, message, hint, file, line, column };
}
