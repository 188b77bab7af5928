import { mkdirSync } from "node:fs";
import { dirname } from "node:path";
import { InvalidArgumentError } from "commander";
import { printSheet } from "../../api/print.js";
import { Failure, requireLanguage } from "../../api/project.js";
import { harmless } from "../../api/text.js";
import { replaceFile } from "../../files/replace.js";
import { reasonOf } from "../../files/text.js";
import { project } from "../input/project.js";
import { colours, print } from "../output/terminal.js";

export function sheet(file: string, { out, lang }: { out?: string; lang?: string }): number {
  const isPage = /\.html?$/i.test(out ?? "");
  if (out !== undefined && !isPage && !/\.(md|markdown)$/i.test(out))
    throw new InvalidArgumentError("--out takes a file that ends in .html or .md");
  const { program, text } = printSheet(project, file, isPage ? "html" : "markdown", lang);
  requireLanguage(program, lang);
  if (out === undefined) return (print(text.trimEnd()), 0);
  try {
    mkdirSync(dirname(out), { recursive: true });
    replaceFile(out, text);
  } catch (error) {
    throw Failure.of("unwritable", `The sheet cannot be written to ${out}: ${reasonOf(error)}.`);
  }
  print(`${colours.green("✓")} ${harmless(program.title)} → ${harmless(out)}`);
  return 0;
}
