// The tools' own sentences, in the reader's language.
import type { Phrase } from "../../../runtime/core/index.js";
import { Wording } from "../../../runtime/explain/index.js";
import type { Report } from "./failure.js";
import { FRENCH_REPORTS } from "./french-reports.js";

const SCHEMA = { kinds: [], records: [], units: [], words: [{ language: "fr", entries: FRENCH_REPORTS }] };

export function sayIn(language: string | undefined, phrase: Phrase): string {
  return new Wording(SCHEMA, language).phrase(phrase);
}

export function inReadersLanguage(report: Report, language: string | undefined): Report {
  const { message, hint } = (language === "fr" && report.phrases) || {};
  return {
    ...report,
    ...(message && { message: sayIn(language, message) }),
    ...(hint && { hint: sayIn(language, hint) }),
  };
}
