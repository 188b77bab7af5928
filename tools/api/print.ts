// The reference sheet, rosters and unit cards, and the words that a translation of it lacks.
import { sheetOf } from "../../compiler/wording/sheet.js";
import type { Program } from "../../runtime/core/index.js";
import { untranslated, type Untranslated } from "../../runtime/explain/index.js";
import { readArmyFile } from "./armies/file.js";
import type { ArmySource } from "./armies/model.js";
import { draftOf, muster } from "./armies/muster.js";
import { reportsOn } from "./armies/review.js";
import type { Report } from "./input/failure.js";
import type { Project } from "./rulesets/project.js";
import { catalogueCards } from "./sheet/catalogue-cards.js";
import { asHtml } from "./sheet/html.js";
import { analysedForSheet } from "./sheet/load.js";
import { asMarkdown } from "./sheet/markdown.js";
import { rosterOf } from "./sheet/roster.js";

const FORMS = { html: asHtml, markdown: asMarkdown };

type Form = keyof typeof FORMS;

export interface Printed {
  readonly program: Program;
  readonly text: string;
}

export function printSheet(
  project: Project,
  ruleset: string,
  form: Form,
  language: string | undefined,
): Printed {
  const checked = analysedForSheet(project.mainFile(ruleset), project.read);
  const { sheet } = sheetOf(checked, language);
  return { program: checked.program, text: FORMS[form](sheet) };
}

/** Cards for the entries of a catalogue, or with none named, of those that armies draw on. */
export function printCards(
  project: Project,
  ruleset: string,
  form: Form,
  language: string | undefined,
  catalogue?: string,
): Printed {
  const checked = analysedForSheet(project.mainFile(ruleset), project.read);
  return { program: checked.program, text: FORMS[form](catalogueCards(checked, catalogue, language)) };
}

/** An army with breaches is printed with them. Throws a Failure for one with a mistake in it. */
export function printRoster(
  project: Project,
  source: ArmySource,
  form: Form,
): Printed & { readonly title: string; readonly reports: readonly Report[] } {
  const { rules, file, text, language, options } = source;
  const army = muster(draftOf(readArmyFile(text, file), rules.program), { options });
  const reports = reportsOn(army, source);
  const sheet = rosterOf(army, reports, analysedForSheet(rules.entry, project.read), language);
  return { program: rules.program, title: sheet.title, reports, text: FORMS[form](sheet) };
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
