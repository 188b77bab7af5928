import { counted } from "../../../compiler/diagnostics/entry.js";
import type { Diagnostic } from "../../../compiler/diagnostics/reporter.js";
import { checkFile } from "../load.js";
import { reportAsJson, showReport } from "../reports.js";
import { colours, harmless, print, printJson } from "../terminal.js";

export function tally(diagnostics: readonly Diagnostic[]): string {
  const errors = diagnostics.filter(({ severity }) => severity === "error").length;
  return `${counted(errors, "error")}, ${counted(diagnostics.length - errors, "warning")}`;
}

export function check(file: string, { json }: { json?: boolean }): number {
  const { diagnostics, program, files } = checkFile(file);
  if (json) printJson({ diagnostics: diagnostics.map(reportAsJson) });
  else {
    for (const diagnostic of diagnostics) print(`${showReport(diagnostic)}\n`);
    const sound = program && diagnostics.length === 0;
    print(
      sound
        ? `${colours.green("✓")} ${harmless(program.title)}: no problems in ${counted(files.length, "file")}`
        : tally(diagnostics),
    );
  }
  return program ? 0 : 1;
}
