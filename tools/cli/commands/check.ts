import { reportAsJson, type Diagnostic } from "../../api/project.js";
import { counted, harmless } from "../../api/text.js";
import { project } from "../input/project.js";
import { showReport } from "../output/reports.js";
import { colours, print, printJson } from "../output/terminal.js";

export function tally(diagnostics: readonly Diagnostic[]): string {
  const errors = diagnostics.filter(({ severity }) => severity === "error").length;
  return `${counted(errors, "error")}, ${counted(diagnostics.length - errors, "warning")}`;
}

export function check(file: string, { json }: { json?: boolean }): number {
  const { program, files, diagnostics } = project.checkWithBases(file);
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
  return diagnostics.some(({ severity }) => severity === "error") ? 1 : 0;
}
