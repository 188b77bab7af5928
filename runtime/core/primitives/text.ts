import { fillIn, PLACEHOLDER, said, type Label } from "../data/phrase.js";
import type { Site } from "../data/places.js";
import { RuleError } from "../errors/errors.js";
import { LIMITS } from "../errors/limits.js";
import { spend } from "../errors/meter.js";

const STEPS_FOR_SENTENCE = 100;

/** Measured before they are joined, since text that doubles would soon fill the memory. */
function counted(parts: readonly Label[]): readonly Label[] {
  spend(parts.reduce((steps: number, part) => steps + 4 + (typeof part === "string" ? part.length : 0), 0));
  return parts;
}

export function showLabels(labels: readonly Label[]): string {
  return `[${counted(labels).map(showLabel).join(", ")}]`;
}

/** Ends an example. `found` and `wanted` are the two sides of its comparison, if it has one. */
export function unmet(expectation: string, found: Label, wanted: Label, site: Site): boolean {
  const sides = found === null ? "" : ` The left side is ${found} and the right side is ${wanted}.`;
  throw new RuleError("expectation", `Expected ${expectation}.${sides}`, site);
}

export function showLabel(label: Label): string {
  return String(label ?? "none");
}

/** A sentence with its `{placeholders}` filled in, in the order of their first use. */
export function filledIn(text: string, labels: readonly Label[], site: Site): string {
  const names = [...new Set(Array.from(text.matchAll(PLACEHOLDER), ([, name]) => name as string))];
  const values = Object.fromEntries(names.map((name, index) => [name, labels[index] ?? null]));
  let length = text.length;
  spend(STEPS_FOR_SENTENCE + length);
  return fillIn({ text, values }, (label) => {
    const shown = showLabel(label);
    spend(shown.length);
    if ((length += shown.length) <= LIMITS.textLength) return shown;
    throw new RuleError("limit", said`Text may have up to ${LIMITS.textLength} letters.`, site);
  });
}
