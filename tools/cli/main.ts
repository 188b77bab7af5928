import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Command, CommanderError, InvalidArgumentError, Option } from "commander";
import { InputError } from "../../runtime/errors.js";
import { packageRoot } from "../files/bundled.js";
import { commaList, diceList, wholeNumber } from "./arguments.js";
import { build } from "./commands/build.js";
import { check } from "./commands/check.js";
import { run } from "./commands/run.js";
import { test } from "./commands/test.js";
import { Failure, reportAsJson, showReport, type Report } from "./reports.js";
import { printError, printJson } from "./terminal.js";

const FILE = "a .grog file, a folder that holds main.grog, or a bundled ruleset's name";

function commands(finish: (status: number) => void): Command {
  const { version } = JSON.parse(readFileSync(join(packageRoot(), "package.json"), "utf8")) as {
    version: string;
  };
  const cli = new Command("grognard")
    .description("Check, test, run and compile wargame rules.")
    .version(version)
    .exitOverride();
  cli.showHelpAfterError("Add --help to see how it is used.");
  const command = <Given extends unknown[]>(
    name: string,
    summary: string,
    action: (...given: Given) => number | Promise<number>,
  ): Command =>
    cli
      .command(name)
      .description(summary)
      .argument("<file>", FILE)
      .action(async (...given: unknown[]) => finish(await action(...(given as Given))));
  const json = (): Option => new Option("--json", "print JSON and nothing else");

  command("check", "find mistakes and holes in a ruleset", check).addOption(json());
  command("build", "compile a ruleset to a TypeScript module", build)
    .requiredOption("--out <dir>", "the folder for the module")
    .option("--watch", "build again whenever a rule file changes");
  command("test", "run a ruleset's examples", test)
    .option("--coverage", "list the table rows and modifier lines that no example reaches")
    .addOption(json());
  command("run", "resolve one rule and explain the ruling", run)
    .argument("<rule>", "a procedure, or any other rule")
    .argument("[values...]", "name=value, as in unit.quality=green distance=10cm")
    .option("--input <file>", "read the values from JSON or YAML")
    .addOption(
      new Option("--dice <faces>", "the dice to use, as in 3,4").argParser(diceList).conflicts("seed"),
    )
    .option("--seed <number>", "roll the same dice every time", wholeNumber)
    .option("--answers <list>", "answers to the rule's choices and questions, in order", commaList)
    .option("--full", "show every step, bookkeeping and repeats included")
    .option("--lang <code>", "the language of the explanation, such as fr")
    .addOption(json());
  return cli;
}

function reportsOf(error: unknown): readonly Report[] {
  if (error instanceof Failure) return error.reports;
  if (error instanceof InputError) {
    return error.problems.map(({ path, message }) => ({
      severity: "error",
      code: "bad-input",
      message: `${path && `${path}: `}${message}.`,
    }));
  }
  const hint = "This is a fault in Grognard, not in your rules. Set GROGNARD_DEBUG=1 to see where.";
  return [
    {
      severity: "error",
      code: "internal",
      message: String(process.env["GROGNARD_DEBUG"] ? (error as Error).stack : error),
      hint,
    },
  ];
}

/** Gives the exit status: 0 fine, 1 the rules or the input are at fault, 2 wrong usage. */
export async function main(words: readonly string[]): Promise<number> {
  let status = 0;
  try {
    await commands((result) => (status = result)).parseAsync(words, { from: "user" });
    return status;
  } catch (error) {
    if (error instanceof InvalidArgumentError) printError(`error: ${error.message}`);
    if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2;
    const reports = reportsOf(error);
    if (words.includes("--json")) printJson({ diagnostics: reports.map(reportAsJson) });
    else printError(reports.map(showReport).join("\n\n"));
    return 1;
  }
}
