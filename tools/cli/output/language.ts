// A command has one reader, whose language `--lang` names.
import type { Report } from "../../api/project.js";
import type * as Reader from "../../api/reader.js";
import { fillIn, type Phrase } from "../../api/text.js";

/** Loaded only for a French reader, so that no other command starts more slowly for it. */
let french: typeof Reader | undefined;

export async function setReadersLanguage(language: string | undefined): Promise<void> {
  french = language === "fr" ? await import("../../api/reader.js") : undefined;
}

export function forReader(phrase: Phrase): string {
  return french?.sayIn("fr", phrase) ?? fillIn(phrase);
}

const FRENCH_SEVERITIES = { error: "erreur", warning: "avertissement" };

/** `label` is the word for its severity. The checker's diagnostics are for authors, and stay in English. */
export function reportForReader(report: Report): Report & { readonly label: string } {
  if (!french || (report.phrases ?? report.plain) === undefined) return { ...report, label: report.severity };
  return { ...french.inReadersLanguage(report, "fr"), label: FRENCH_SEVERITIES[report.severity] };
}
