import { counted } from "../../../compiler/diagnostics/entry.js";
import { resolvePath } from "../../../compiler/resolve/load.js";
import type { Place } from "../../../runtime/core/index.js";
import { runExamples, type ExampleResult } from "../../../runtime/interpreter/index.js";
import {
  coverageOf,
  traceLines,
  Wording,
  type Coverage,
  type Tally,
} from "../../../runtime/explain/index.js";
import type { Loaded } from "../../api/input/rules.js";
import { loadProgram } from "../input/load.js";
import { reportAsJson, reportOfRuleError, showReport } from "../output/reports.js";
import { colours, harmless, print, printJson, showTrace } from "../output/terminal.js";

const MOST_TRACE_LINES = 40;

type Result = ExampleResult & { readonly rules: Loaded };

function printFailure({ example, failure, trace, rules: { entry, program } }: Result): void {
  if (!failure) return;
  print(`\n${colours.red("✗")} ${colours.bold(harmless(example.title))}`);
  print(showReport(reportOfRuleError(failure, entry)));
  const lines = traceLines(trace, new Wording(program.schema), { full: true });
  if (lines.length > 0)
    print(`  ${colours.dim("What happened:")}\n${showTrace(lines.slice(-MOST_TRACE_LINES), 2)}`);
}

function printCoverage({ tableRows, modifierLines }: Coverage, entry: string, listMissed: boolean): void {
  print(
    `Reached ${tableRows.reached} of ${counted(tableRows.total, "table row")} and ${modifierLines.reached} of ${counted(modifierLines.total, "modifier line")}.`,
  );
  const missed = [...tableRows.missed, ...modifierLines.missed];
  if (missed.length > 0 && !listMissed) print(colours.dim("Add --coverage to list the rest."));
  for (const { rule, entry: name, place } of listMissed ? missed : []) {
    print(harmless(`  ${resolvePath(entry, place.file)}:${place.line}  ${rule}: ${name}`));
  }
}

export function test(
  file: string,
  { json, coverage: listMissed = false }: { json?: boolean; coverage?: boolean },
): number {
  const loaded = loadProgram(file);
  const { program, entry } = loaded;
  const results = [...loaded.bases.map(loadProgram), loaded].flatMap((rules) =>
    runExamples(rules.program).map((result): Result => ({ ...result, rules })),
  );
  const failed = results.filter(({ failure }) => failure).length;
  const passed = results.length - failed;
  // A house rule's examples are not expected to reach the rules that it leaves alone.
  const ownFiles = (place: Place): boolean => loaded.ownFiles.includes(resolvePath(entry, place.file));
  const coverage = coverageOf(
    program,
    results.flatMap(({ trace, rules }) => (rules === loaded ? [trace] : [])),
    ownFiles,
  );
  if (json) {
    const examples = results.map(({ example: { title }, failure, rules }) => ({
      title,
      passed: !failure,
      error: failure && reportAsJson(reportOfRuleError(failure, rules.entry)),
    }));
    const flat = ({ missed, ...counts }: Tally): object => ({
      ...counts,
      missed: missed.map(({ place, ...rest }) => ({
        ...rest,
        ...place,
        file: resolvePath(entry, place.file),
      })),
    });
    printJson({
      passed,
      failed,
      examples,
      coverage: { tableRows: flat(coverage.tableRows), modifierLines: flat(coverage.modifierLines) },
    });
  } else {
    for (const { example, failure } of results)
      if (!failure) print(`${colours.green("✓")} ${harmless(example.title)}`);
    for (const result of results) printFailure(result);
    print(
      `\n${colours.bold(results.length === 0 ? "There are no examples." : `${passed} passed, ${failed} failed.`)}`,
    );
    printCoverage(coverage, entry, listMissed);
  }
  return failed === 0 ? 0 : 1;
}
