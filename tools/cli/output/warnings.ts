import type { Command } from "commander";
import { reportSaying, type Report } from "../../api/project.js";
import type { Remarks } from "../../api/rule.js";
import { harmless, said, type Phrase } from "../../api/text.js";
import { showReport } from "./reports.js";
import { colours, print, printError } from "./terminal.js";

export function warn(...reports: readonly Report[]): void {
  for (const text of new Set(reports.map(showReport))) printError(text);
}

export function warnOfUnused(message: Phrase): void {
  warn(reportSaying("warning", "unused-input", message));
}

/** For a command whose options serve two jobs. */
export function warnOfIgnored(command: Command, names: readonly string[], job: string): void {
  for (const option of command.options) {
    const name = option.attributeName();
    if (names.includes(name) && command.getOptionValueSource(name) === "cli")
      warnOfUnused(said`${option.long ?? name} has no bearing on ${job}.`);
  }
}

/** Output that is for a program gets the seating on standard error. */
export function announce(calls: readonly Remarks[], isForProgram: boolean | undefined): void {
  warn(...calls.flatMap(({ warnings }) => warnings));
  for (const seating of new Set(calls.map((call) => call.seating)))
    if (seating !== undefined) (isForProgram ? printError : print)(colours.dim(harmless(seating)));
}
