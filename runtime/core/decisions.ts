import { RuleError, type Site } from "./errors.js";
import { asTyped, type Label, type Phrase } from "./phrase.js";
import { showLabels } from "./primitives/equality.js";
import type { Schema, Type } from "./program/types.js";
import { parseLength } from "./values/lengths.js";
import { expectation, readScalar, showInput } from "./values/scalars.js";
import { isObject, type Value } from "./values/value.js";

/** A player must pick one of `options`. */
export interface Choice {
  readonly kind: "choice";
  readonly player: string;
  readonly prompt: Phrase;
  readonly options: readonly Label[];
  /** When set, `options` are only suggestions, and any value of this type may be given. */
  readonly open?: Type;
}

/** The position of the option chosen, or a value of the player's own for an open choice. */
export type Picked = number | { readonly value: Value };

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
  const value = open && schema && readScalar(answer, open, schema);
  return value === undefined || (isObject(value) && value["unmeasured"]) ? undefined : { value };
}

export function wantedChoice({ options, open }: Pick<Choice, "options" | "open">, schema?: Schema): string {
  return open && schema ? expectation(open, schema) : `one of ${showLabels(options)}`;
}

export function readChoice(choice: Choice, answer: unknown, site: Site, schema?: Schema): Picked {
  const picked = findPicked(choice, answer, schema);
  if (picked !== undefined) return picked;
  throw new RuleError("illegal-answer", `${showInput(answer)} is not ${wantedChoice(choice, schema)}.`, site);
}

/** A position on a real table is not the player's to put into numbers, so there is nothing open about it. */
export function isOnRealTable(suggestions: readonly unknown[]): boolean {
  return isObject(suggestions[0]) && suggestions[0]["unmeasured"] === true;
}
