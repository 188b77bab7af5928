import { accessSync, constants, readFileSync, statSync } from "node:fs";
import { formatRules } from "../../api/format.js";
import { Failure } from "../../api/project.js";
import { counted, encodeLike, harmless } from "../../api/text.js";
import { ruleFilesIn } from "../../files/find.js";
import { replaceFile } from "../../files/replace.js";
import { readText, reasonOf } from "../../files/text.js";
import { showReport } from "../output/reports.js";
import { colours, print, printError } from "../output/terminal.js";

function attempt<Result>(code: string, message: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    throw Failure.of(code, `${message}: ${reasonOf(error)}.`);
  }
}

/** Gives whether the file needed it. */
function formatFile(file: string, write: boolean): boolean {
  const written = attempt("unreadable-file", `${file} cannot be read`, () => readText(file));
  const { text, problems } = formatRules(written, file);
  if (problems.length > 0) throw new Failure(problems);
  if (text !== written && write) {
    attempt("unwritable", `${file} cannot be written`, () => {
      accessSync(file, constants.W_OK);
      replaceFile(file, encodeLike(readFileSync(file), text));
    });
  }
  return text !== written;
}

export function format(paths: readonly string[], { check = false }: { check?: boolean }): number {
  const files = paths.flatMap((path) =>
    statSync(path, { throwIfNoEntry: false })?.isDirectory() ? ruleFilesIn(path) : [path],
  );
  if (files.length === 0)
    throw Failure.of("unreadable-file", `There is no .grog file in ${paths.join(" or ")}.`);
  let [untidy, failed] = [0, 0];
  for (const file of files) {
    try {
      if (!formatFile(file, !check)) continue;
      untidy++;
      print(harmless(file));
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      failed++;
      for (const report of error.reports) printError(`${showReport(report)}\n`);
    }
  }
  if (failed > 0) printError(`${counted(failed, "file")} left untouched.`);
  if (untidy > 0) print(`${counted(untidy, "file")} ${check ? "to format" : "formatted"}.`);
  else if (failed === 0) print(`${colours.green("✓")} ${counted(files.length, "file")} already formatted`);
  return failed > 0 || (check && untidy > 0) ? 1 : 0;
}
