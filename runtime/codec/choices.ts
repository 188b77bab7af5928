import type { Choice, Picked } from "../core/data/inputs.js";
import { asTyped, said, type Label, type Phrase } from "../core/data/phrase.js";
import type { Site } from "../core/data/places.js";
import type { Schema } from "../core/data/types.js";
import { isObject } from "../core/data/value.js";
import { RuleError } from "../core/errors/errors.js";
import { parseLength } from "../core/notation/lengths.js";
import { showLabels } from "../core/primitives/text.js";
import { expectation, readAnswer, showInput } from "./scalars.js";

const WORDS = new Map<Label, string[]>([
  [true, ["true", "yes"]],
  [false, ["false", "no"]],
  [null, ["none"]],
]);

function means(answer: unknown, option: Label): boolean {
  if (typeof answer !== "string" && typeof answer !== "number") return false;
  const typed = String(answer);
  if (WORDS.has(option)) return WORDS.get(option)?.includes(asTyped(typed)) ?? false;
  const length = parseLength(typed, []);
  return (
    asTyped(typed) === asTyped(String(option)) ||
    (length !== undefined && length === parseLength(String(option), []))
  );
}

/** The position of the option that an answer names, or -1. */
export function findOption(options: readonly Label[], answer: unknown): number {
  const exact = options.indexOf(answer as Label);
  return exact >= 0 ? exact : options.findIndex((option) => means(answer, option));
}

/** Undefined if the answer is neither an option nor, where the choice is `open`, a value of that type. */
export function findPicked(
  { options, open }: Pick<Choice, "options" | "open">,
  answer: unknown,
  schema?: Schema,
): Picked | undefined {
  const index = findOption(options, answer);
  if (index >= 0) return index;
  const value = open && schema && readAnswer(answer, open, schema);
  return value === undefined || (isObject(value) && value["unmeasured"]) ? undefined : { value };
}

export function wantedChoice({ options, open }: Pick<Choice, "options" | "open">, schema?: Schema): Phrase {
  return open && schema ? expectation(open, schema) : said`one of ${showLabels(options)}`;
}

export function readChoice(choice: Choice, answer: unknown, site: Site, schema?: Schema): Picked {
  const picked = findPicked(choice, answer, schema);
  if (picked !== undefined) return picked;
  throw new RuleError(
    "illegal-answer",
    said`${showInput(answer)} is not ${wantedChoice(choice, schema)}.`,
    site,
  );
}
