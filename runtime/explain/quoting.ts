import { inCode, said, type Phrase } from "../core/data/phrase.js";

/** The checker writes these whole, around a piece of a rule, and released modules hold them so. */
const QUOTING: readonly (readonly [RegExp, (code: Phrase) => Phrase])[] = [
  [/^This is only allowed if (.*)\.$/s, (test) => said`This is only allowed if ${test}.`],
  [/^The result of (\S+)$/, (rule) => said`The result of ${rule}`],
  [/^A value for (\S+)$/, (field) => said`A value for ${field}`],
];

/** Takes such a text apart again, so that it can be translated. */
export function asQuoting(text: string): Phrase | undefined {
  for (const [pattern, phrase] of QUOTING) {
    const [, code] = pattern.exec(text) ?? [];
    if (code !== undefined) return phrase(inCode(code));
  }
  return undefined;
}
