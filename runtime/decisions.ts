import { RuleError, type Site } from "./errors.js";
import { asTyped, fillIn, type Label, type Phrase } from "./phrase.js";
import { showLabels } from "./primitives/equality.js";
import type { Schema, Type } from "./program/types.js";
import { parseLength } from "./values/lengths.js";
import { expectation, readScalar, showInput } from "./values/scalars.js";
import type { Value } from "./values/value.js";

/** A player must pick one of `options`. */
export interface Choice {
  readonly kind: "choice";
  readonly player: string;
  readonly prompt: Phrase;
  readonly options: readonly Label[];
}

/** The players must measure or judge something on the table. */
export interface Measurement {
  readonly kind: "measurement";
  /** The name of the ruleset's question. */
  readonly question: string;
  readonly prompt: Phrase;
  readonly type: Type;
}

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

export function readChoice({ options }: Choice, answer: unknown, site: Site): number {
  const index = findOption(options, answer);
  if (index >= 0) return index;
  throw new RuleError("illegal-answer", `${showInput(answer)} is not one of ${showLabels(options)}.`, site);
}

export function readMeasurement(
  { prompt, type }: Measurement,
  answer: unknown,
  schema: Schema,
  site: Site,
): Value {
  const value = readScalar(answer, type, schema);
  const negative = type.kind === "length" && (value as number) < 0;
  if (value !== undefined && !negative) return value;
  const wanted = negative ? "a length of 0 or more" : expectation(type, schema);
  throw new RuleError(
    "illegal-answer",
    `"${fillIn(prompt)}" needs ${wanted}, not ${showInput(answer)}.`,
    site,
  );
}
