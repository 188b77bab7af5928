import type { Phrase } from "../../api/text.js";
import { sayIn } from "../../api/values.js";

/** A command has one reader, whom `--lang` names. */
export const reader: { language?: string | undefined } = {};

export function forReader(phrase: Phrase): string {
  return sayIn(reader.language, phrase);
}
