import type { Program } from "../../../runtime/core/index.js";
import { capitalised, Wording } from "../../../runtime/explain/index.js";
import { FRENCH_REPORTS } from "../input/french-reports.js";

/** The ruleset's words, with the tools' own sentences beneath them, and a display word for each upgrade as it is written. */
export function armyWords({ schema, upgrades = [] }: Program, language = "en"): Wording {
  const own = new Wording(schema, language);
  const labels = upgrades.map(({ name }) => [asWritten(name), labelOf(name, own)] as const);
  const words = [{ language: "fr", entries: FRENCH_REPORTS }, { language, entries: labels }, ...schema.words];
  return new Wording({ ...schema, words }, language);
}

export function labelOf(name: string, words: Wording): string {
  return capitalised(words.name(name));
}

/** An upgrade's name as a file writes it. */
export function asWritten(name: string): string {
  return capitalised(name.replaceAll("_", " "));
}
