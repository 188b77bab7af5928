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

/** Each piece is text, or the position of a label. The sentences are those written in rules, so they are few. */
const piecesOfSentences = /* @__PURE__ */ new Map<string, (string | number)[]>();

function piecesOf(text: string): (string | number)[] {
  const split = text.split(PLACEHOLDER);
  const names = [...new Set(split.filter((_, at) => at % 2 === 1))];
  return split.map((piece, at) =>
    at % 2 === 1 ? names.indexOf(piece) : fillIn({ text: piece, values: {} }),
  );
}

/** A sentence with its `{placeholders}` filled in, in the order of their first use. */
export function filledIn(text: string, labels: readonly Label[], site: Site): string {
  let pieces = piecesOfSentences.get(text);
  if (!pieces) piecesOfSentences.set(text, (pieces = piecesOf(text)));
  let length = text.length;
  spend(STEPS_FOR_SENTENCE + length);
  return pieces.reduce((sofar: string, piece) => {
    if (typeof piece === "string") return sofar + piece;
    const shown = showLabel(labels[piece] ?? null);
    spend(shown.length);
    if ((length += shown.length) <= LIMITS.textLength) return sofar + shown;
    throw new RuleError("limit", said`Text may have up to ${LIMITS.textLength} letters.`, site);
  }, "");
}
