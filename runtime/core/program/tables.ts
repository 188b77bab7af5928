import { inWords, said, type Label, type Phrase } from "../data/phrase.js";
import type { Site } from "../data/places.js";
import type { Fraction, Value } from "../data/value.js";
import { RuleError } from "../errors/errors.js";
import { wholeParts } from "../primitives/columns.js";
import type { KeySet } from "./program.js";

export function accepts({ values, intervals, parts }: KeySet, given: Value): boolean {
  const key = parts ? wholeParts(given as Fraction, parts) : given;
  if (typeof key !== "number") return values.includes(key as string);
  return intervals.some(([low, high]) => reaches(key, low, high));
}

type Keys = Readonly<Record<string, Label>>;

const keysInWords = (keys: Keys): Phrase =>
  Object.entries(keys)
    .map(([name, key]) => said`${inWords(name)} ${key === null ? said`none` : inWords(key)}`)
    .reduce((earlier, key) => said`${earlier} and ${key}`);

/** `found` tells a cell that is marked as not allowed from keys that have no cell. */
export function failedLookup(
  table: string,
  keys: Readonly<Record<string, Label>>,
  found: boolean,
  site: Site,
): RuleError {
  const given = keysInWords(keys);
  return found
    ? new RuleError("not-allowed", said`${inWords(table)} does not allow ${given}.`, site)
    : new RuleError("outside-table", said`${inWords(table)} has no entry for ${given}.`, site);
}

/** The same for a table that has nothing under its `lowest` odds. */
export function failedOdds(table: string, keys: Keys, found: boolean, site: Site, lowest: string): RuleError {
  if (found) return failedLookup(table, keys, found, site);
  const message = said`${inWords(table)} has no entry for ${keysInWords(keys)}. Its odds start at ${lowest}.`;
  return new RuleError("outside-table", message, site);
}

export function reaches(score: number, low: number | null, high: number | null): boolean {
  return (low === null || score >= low) && (high === null || score <= high);
}
