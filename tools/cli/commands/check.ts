import type { Checked } from "../../../compiler/compile.js";
import { counted } from "../../../compiler/diagnostics/entry.js";
import type { Diagnostic } from "../../../compiler/diagnostics/reporter.js";
import { checkFile } from "../input/load.js";
import { reportAsJson, showReport } from "../output/reports.js";
import { colours, harmless, print, printJson } from "../output/terminal.js";

export function tally(diagnostics: readonly Diagnostic[]): string {
  const errors = diagnostics.filter(({ severity }) => severity === "error").length;
  return `${counted(errors, "error")}, ${counted(diagnostics.length - errors, "warning")}`;
}

/** A base's examples describe the base, so they are checked against it as it stands, and not as it is amended. */
function withBaseExamples({ diagnostics, bases }: Checked): Diagnostic[] {
  const all = [...diagnostics, ...bases.flatMap((base) => checkFile(base).inExamples)];
  return [...new Map(all.map((each) => [showReport(each), each])).values()];
}

export function check(file: string, { json }: { json?: boolean }): number {
  const checked = checkFile(file);
  const { program, files } = checked;
  const diagnostics = withBaseExamples(checked);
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
