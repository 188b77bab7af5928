import { mkdirSync } from "node:fs";
import { dirname } from "node:path";
import { InvalidArgumentError } from "commander";
import { isArmy } from "../../api/armies.js";
import { printCards, printRoster, printSheet, type Printed } from "../../api/print.js";
import { Failure, requireLanguage } from "../../api/project.js";
import { harmless } from "../../api/text.js";
import { isScenarioPath, locateScenario } from "../../files/bundled.js";
import { readInputText } from "../../files/project.js";
import { replaceFile } from "../../files/replace.js";
import { reasonOf } from "../../files/text.js";
import { project } from "../input/project.js";
import type { ScenarioOptions } from "../input/scenarios.js";
import { showReport } from "../output/reports.js";
import { colours, print, printError } from "../output/terminal.js";
import { armySource } from "./armies.js";

interface SheetOptions extends ScenarioOptions {
  readonly out?: string;
  readonly lang?: string;
  /** A catalogue's name, or true for those that armies draw on. */
  readonly cards?: string | true;
}

function printed(
  file: string,
  form: "html" | "markdown",
  options: SheetOptions,
): Printed & { title?: string } {
  const { lang, cards } = options;
  const text = isScenarioPath(file) ? readInputText(locateScenario(file)) : undefined;
  if (text !== undefined && isArmy(text, file)) {
    if (typeof cards === "string")
      throw new InvalidArgumentError("--cards takes a catalogue of a ruleset, and this is an army");
    const roster = printRoster(project, armySource(file, text, options), form);
    for (const report of roster.reports) printError(`${showReport({ ...report, severity: "warning" })}\n`);
    return roster;
  }
  if (options.rules !== undefined || options.option !== undefined)
    throw new InvalidArgumentError("--rules and --option are for an army");
  if (cards === undefined) return printSheet(project, file, form, lang);
  return printCards(project, file, form, lang, cards === true ? undefined : cards);
}

export function sheet(file: string, options: SheetOptions): number {
  const { out, lang } = options;
  const isPage = /\.html?$/i.test(out ?? "");
  if (out !== undefined && !isPage && !/\.(md|markdown)$/i.test(out))
    throw new InvalidArgumentError("--out takes a file that ends in .html or .md");
  const { program, text, title = program.title } = printed(file, isPage ? "html" : "markdown", options);
  requireLanguage(program, lang);
  if (out === undefined) return (print(text.trimEnd()), 0);
  try {
    mkdirSync(dirname(out), { recursive: true });
    replaceFile(out, text);
  } catch (error) {
    throw Failure.of("unwritable", `The sheet cannot be written to ${out}: ${reasonOf(error)}.`);
  }
  print(`${colours.green("✓")} ${harmless(title)} → ${harmless(out)}`);
  return 0;
}
