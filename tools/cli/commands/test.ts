import { reportAsJson } from "../../api/project.js";
import { testRules, type Tested, type TestedExample } from "../../api/test.js";
import { counted, harmless } from "../../api/text.js";
import { project } from "../input/project.js";
import { showReport } from "../output/reports.js";
import { colours, print, printJson, showTrace } from "../output/terminal.js";

const MOST_TRACE_LINES = 40;

function printFailure({ title, failure, lines }: TestedExample): void {
  if (!failure) return;
  print(`\n${colours.red("✗")} ${colours.bold(harmless(title))}`);
  print(showReport(failure));
  if (lines.length > 0)
    print(`  ${colours.dim("What happened:")}\n${showTrace(lines.slice(-MOST_TRACE_LINES), 2)}`);
}

function printCoverage({ tableRows, modifierLines, clauses }: Tested["coverage"], listMissed: boolean): void {
  print(
    `Reached ${tableRows.reached} of ${counted(tableRows.total, "table row")} and ${modifierLines.reached} of ${counted(modifierLines.total, "modifier line")}.`,
  );
  if (clauses) print(`Reached ${clauses.reached} of ${counted(clauses.total, "clause")} of special rules.`);
  const missed = [...tableRows.missed, ...modifierLines.missed, ...(clauses?.missed ?? [])];
  if (missed.length > 0 && !listMissed) print(colours.dim("Add --coverage to list the rest."));
  for (const { rule, entry, file, line } of listMissed ? missed : [])
    print(harmless(`  ${file}:${line}  ${rule}: ${entry}`));
}

export function test(
  file: string,
  { json, coverage: listMissed = false }: { json?: boolean; coverage?: boolean },
): number {
  const { passed, failed, examples, coverage } = testRules(project, file);
  if (json) {
    const listed = examples.map(({ title, failure }) => ({
      title,
      passed: !failure,
      error: failure && reportAsJson(failure),
    }));
    printJson({ passed, failed, examples: listed, coverage });
  } else {
    for (const { title, failure } of examples)
      if (!failure) print(`${colours.green("✓")} ${harmless(title)}`);
    for (const example of examples) printFailure(example);
    print(
      `\n${colours.bold(examples.length === 0 ? "There are no examples." : `${passed} passed, ${failed} failed.`)}`,
    );
    printCoverage(coverage, listMissed);
  }
  return failed === 0 ? 0 : 1;
}
