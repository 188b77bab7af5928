// The reference sheet, and the words that a translation of it lacks.
import { sheetOf } from "../../compiler/wording/sheet.js";
import type { Program } from "../../runtime/core/index.js";
import { untranslated, type Untranslated } from "../../runtime/explain/index.js";
import type { Project } from "./rulesets/project.js";
import { asHtml } from "./sheet/html.js";
import { analysedForSheet } from "./sheet/load.js";
import { asMarkdown } from "./sheet/markdown.js";

export interface Printed {
  readonly program: Program;
  readonly text: string;
}

export function printSheet(
  project: Project,
  ruleset: string,
  form: "html" | "markdown",
  language: string | undefined,
): Printed {
  const checked = analysedForSheet(project.mainFile(ruleset), project.read);
  const { sheet } = sheetOf(checked, language);
  return { program: checked.program, text: form === "html" ? asHtml(sheet) : asMarkdown(sheet) };
}

/** The names and sentences, in rulings or on the sheet, that have no display word in a language. */
export function missingWords(
  project: Project,
  ruleset: string,
  language: string,
): Untranslated & { readonly title: string } {
  const checked = analysedForSheet(project.mainFile(ruleset), project.read);
  const inRulings = untranslated(checked.program, language);
  const onSheet = sheetOf(checked, language).untranslated;
  return {
    title: checked.program.title,
    names: [...new Set([...inRulings.names, ...onSheet.names])],
    sentences: [...new Set([...inRulings.sentences, ...onSheet.sentences])],
  };
}
