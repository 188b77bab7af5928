import { InvalidArgumentError } from "commander";
import { mkdirSync } from "node:fs";
import { dirname } from "node:path";
import { parsing } from "../../../compiler/load.js";
import { locateRules, readRules } from "../../files/bundled.js";
import { replaceFile } from "../../files/replace.js";
import { reasonOf } from "../../files/text.js";
import { analysisOf } from "../../language/analysis.js";
import { asHtml } from "../../sheet/html.js";
import { asMarkdown } from "../../sheet/markdown.js";
import type { Checked } from "../../sheet/prose.js";
import { sheetOf } from "../../sheet/sheet.js";
import { checkFile, requireLanguage } from "../load.js";
import { Failure } from "../reports.js";
import { colours, harmless, print } from "../terminal.js";

/** A sheet is worded from the text as written, which a checked program no longer holds. */
export function loadForSheet(file: string): Checked {
  const analysis = analysisOf(locateRules(file), parsing(readRules));
  if (analysis.reporter.errors > 0) throw new Failure(checkFile(file).diagnostics);
  return analysis as Checked;
}

export function sheet(file: string, { out, lang }: { out?: string; lang?: string }): number {
  const isPage = /\.html?$/i.test(out ?? "");
  if (out !== undefined && !isPage && !/\.(md|markdown)$/i.test(out))
    throw new InvalidArgumentError("--out takes a file that ends in .html or .md");
  const checked = loadForSheet(file);
  requireLanguage(checked.program, lang);
  const text = (isPage ? asHtml : asMarkdown)(sheetOf(checked, lang).sheet);
  if (out === undefined) return (print(text.trimEnd()), 0);
  try {
    mkdirSync(dirname(out), { recursive: true });
    replaceFile(out, text);
  } catch (error) {
    throw Failure.of("unwritable", `The sheet cannot be written to ${out}: ${reasonOf(error)}.`);
  }
  print(`${colours.green("✓")} ${harmless(checked.program.title)} → ${harmless(out)}`);
  return 0;
}
