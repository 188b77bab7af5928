import type { Inputs, Measurement } from "../core/data/inputs.js";
import { asTyped, said, type Label, type Phrase } from "../core/data/phrase.js";
import type { Site } from "../core/data/places.js";
import { holdsRecords, named, type Schema, type Type } from "../core/data/types.js";
import { isList, type RecordValue, type Value } from "../core/data/value.js";
import { RuleError } from "../core/errors/errors.js";
import { ambiguityIn } from "../core/notation/numerals.js";
import { showLabels } from "../core/primitives/text.js";
import { findOption } from "./choices.js";
import { expectation, readAnswer, showInput, withCause } from "./scalars.js";

const isNone = (answer: unknown): boolean =>
  answer === null ||
  (typeof answer === "string" && ["none", "aucun", "aucune", ""].includes(asTyped(answer)));

/** A list may be given as text, with commas between its items. */
function itemsOf(answer: unknown, options: readonly Label[] | undefined): readonly unknown[] {
  if (Array.isArray(answer)) return answer;
  if (typeof answer !== "string" || options?.includes(answer)) return [answer];
  if (options && ["all", "tous", "toutes"].includes(asTyped(answer))) return options;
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
    const value = options ? findOption(options, given) : readAnswer(given, of, schema);
    return (options || of.kind === "length") && (value as number) < 0 ? undefined : value;
  };
  if (type.kind === "optional") return one(answer, type.of) ?? (isNone(answer) ? null : undefined);
  if (type.kind !== "list") return one(answer, type);
  const items = itemsOf(answer, options).map((item) => one(item, type.of));
  return items.includes(undefined) ? undefined : [...new Set(items as Value[])];
}

/** What kind of answer is wanted, in words. */
function wantedOf({ type, options }: Measurement, schema: Schema): Phrase {
  const inner = "of" in type ? type.of : type;
  const names = options ?? (inner.kind === "member" ? named(schema.kinds, inner.name).members : undefined);
  const listed = names && showLabels(names).slice(1, -1);
  const plain = inner.kind === "boolean" ? said`yes or no` : expectation(inner, schema);
  if (type.kind === "list")
    return said`${listed === undefined ? plain : said`any of ${listed}`}, with commas between them, or none`;
  const one = listed === undefined ? plain : said`one of ${listed}`;
  return type.kind === "optional" ? said`${one}, or none` : one;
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
    measurement.type.kind === "length" && readAnswer(answer, measurement.type, schema) !== undefined;
  const wanted = negative ? said`a length of 0 or more` : wantedOf(measurement, schema);
  const items = Array.isArray(answer) ? answer.map(showInput) : [showInput(answer)];
  const given = items.slice(1).reduce((earlier, item) => said`${earlier}, ${item}`, items[0] ?? said``);
  const message = said`"${measurement.prompt}" needs ${wanted}, not ${withCause(given, ambiguityIn(answer))}.`;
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
