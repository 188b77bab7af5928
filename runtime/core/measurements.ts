import { findOption } from "./decisions.js";
import { RuleError, type Site } from "./errors.js";
import type { Inputs } from "./inputs.js";
import { asTyped, fillIn, type Label, type Phrase } from "./phrase.js";
import { showLabels } from "./primitives/equality.js";
import { holdsRecords, type Schema, type Type } from "./program/types.js";
import { ambiguityIn } from "./values/numerals.js";
import { expectation, readScalar, showInput } from "./values/scalars.js";
import { isList, isObject, type RecordValue, type Value } from "./values/value.js";

/** The players must measure or judge something on the table. */
export interface Measurement {
  readonly kind: "measurement";
  /** The name of the ruleset's question, or of the battlefield function. */
  readonly question: string;
  readonly prompt: Phrase;
  readonly type: Type;
  /** The names to pick from, when the answer is a unit or a list of units. */
  readonly options?: readonly Label[];
  /** Whether the answer is all of `options`, put in order. Those left out come last. */
  readonly orders?: true;
  /** Whether it is the same with its two subjects swapped. */
  readonly mutual?: true;
  /** Set when it names a hidden unit, so that only this player may be shown it. */
  readonly player?: string;
}

const isNone = (answer: unknown): boolean =>
  answer === null || (typeof answer === "string" && ["none", ""].includes(asTyped(answer)));

/** A list may be given as text, with commas between its items. */
function itemsOf(answer: unknown, options: readonly Label[] | undefined): readonly unknown[] {
  if (Array.isArray(answer)) return answer;
  if (typeof answer !== "string" || options?.includes(answer)) return [answer];
  if (options && asTyped(answer) === "all") return options;
  const inner = answer.replace(/^\s*\[|\]\s*$/g, "");
  return isNone(inner) ? [] : inner.split(",").map((item) => item.trim());
}

/** Undefined if the answer does not fit. A unit is given as its position in `options`. */
export function fittingMeasurement(
  { type, options }: Measurement,
  answer: unknown,
  schema: Schema,
): Value | undefined {
  const one = (given: unknown, of: Type): Value | undefined => {
    const value = options ? findOption(options, given) : readScalar(given, of, schema);
    return (options || of.kind === "length") && (value as number) < 0 ? undefined : value;
  };
  if (type.kind === "optional") return one(answer, type.of) ?? (isNone(answer) ? null : undefined);
  if (type.kind !== "list") return one(answer, type);
  const items = itemsOf(answer, options).map((item) => one(item, type.of));
  return items.includes(undefined) ? undefined : [...new Set(items as Value[])];
}

/** What kind of answer is wanted, in words. */
function wantedOf({ type, options }: Measurement, schema: Schema): string {
  const inner = "of" in type ? type.of : type;
  const one = options
    ? `one of ${showLabels(options).slice(1, -1)}`
    : inner.kind === "boolean"
      ? "yes or no"
      : expectation(inner, schema);
  if (type.kind === "list") return `${one.replace(/^one of/, "any of")}, with commas between them, or none`;
  return type.kind === "optional" ? `${one}, or none` : one;
}

export function readMeasurement(
  measurement: Measurement,
  answer: unknown,
  schema: Schema,
  site: Site,
): Value {
  const value = fittingMeasurement(measurement, answer, schema);
  if (value !== undefined) return value;
  const negative =
    measurement.type.kind === "length" && readScalar(answer, measurement.type, schema) !== undefined;
  const wanted = negative ? "a length of 0 or more" : wantedOf(measurement, schema);
  const cause = ambiguityIn(answer);
  const message = `"${fillIn(measurement.prompt)}" needs ${wanted}, not ${Array.isArray(answer) ? answer.map(showInput).join(", ") : showInput(answer)}${cause ? `: ${cause}` : ""}.`;
  throw new RuleError("illegal-answer", message, site);
}

/** Puts the question to the players. Units are picked from the first list that it is about. */
export function takeMeasurement(
  measurement: Measurement,
  about: readonly unknown[],
  inputs: Inputs,
  schema: Schema,
  site: Site,
): Value {
  const { type, orders } = measurement;
  if (!holdsRecords(type)) return inputs.measure(measurement, schema, site);
  const among = about.find(isList) as readonly RecordValue[];
  if (among.length === 0 && type.kind === "optional") return null;
  if (type.kind === "list" && among.length <= (orders ? 1 : 0)) return among;
  const picked = inputs.measure(
    { ...measurement, options: among.map(({ name }) => name as Label) },
    schema,
    site,
  );
  if (!isList(picked)) return among[(picked as number | null) ?? -1] ?? null;
  const named = picked.map((index) => among[index as number] as RecordValue);
  return orders
    ? [...named, ...among.filter((unit) => !named.includes(unit))]
    : among.filter((unit) => named.includes(unit));
}

export interface Remembered {
  readonly question: string;
  readonly about: readonly unknown[];
  readonly value: Value;
}

function isSame(one: unknown, other: unknown): boolean {
  if (!isList(one) || !isList(other)) return one === other;
  return one.length === other.length && one.every((item, index) => isSame(item, other[index]));
}

export function answersIt(
  { question, about }: Remembered,
  asked: Measurement,
  subjects: readonly unknown[],
): boolean {
  if (question !== asked.question) return false;
  return isSame(about, subjects) || (asked.mutual === true && isSame(about, subjects.toReversed()));
}

function holds(whole: unknown, part: unknown): boolean {
  if (!isObject(whole) || !isObject(part) || !("side" in whole) || !("base" in part)) return false;
  return Object.values(whole).some((field) => isList(field) && field.includes(part as RecordValue));
}

/** A unit moves with its models, and a model's move is its unit's too. */
export function concerns(subject: unknown, unit: object): boolean {
  if (isList(subject)) return subject.some((item) => concerns(item, unit));
  if (isList(unit)) return unit.some((each) => concerns(subject, each as object));
  return subject === unit || holds(subject, unit) || holds(unit, subject);
}
