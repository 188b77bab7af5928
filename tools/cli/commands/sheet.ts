import { mkdirSync } from "node:fs";
import { dirname } from "node:path";
import { InvalidArgumentError } from "commander";
import { readRules } from "../../files/bundled.js";
import { replaceFile } from "../../files/replace.js";
import { reasonOf } from "../../files/text.js";
import { Failure } from "../../api/input/failure.js";
import { requireLanguage } from "../../api/input/rules.js";
import { asHtml } from "../../api/sheet/html.js";
import { analysedForSheet } from "../../api/sheet/load.js";
import { asMarkdown } from "../../api/sheet/markdown.js";
import { sheetOf } from "../../../compiler/wording/sheet.js";
import { rulesFile } from "../input/load.js";
import { colours, harmless, print } from "../output/terminal.js";

export function sheet(file: string, { out, lang }: { out?: string; lang?: string }): number {
  const isPage = /\.html?$/i.test(out ?? "");
  if (out !== undefined && !isPage && !/\.(md|markdown)$/i.test(out))
    throw new InvalidArgumentError("--out takes a file that ends in .html or .md");
  const checked = analysedForSheet(rulesFile(file), readRules);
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
