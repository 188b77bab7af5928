import { inWords, said, type Label } from "../data/phrase.js";
import type { Site } from "../data/places.js";
import type { Value } from "../data/value.js";
import { RuleError } from "../errors/errors.js";
import type { KeySet } from "./program.js";

export function accepts({ values, intervals }: KeySet, key: Value): boolean {
  if (typeof key !== "number") return values.includes(key as string);
  return intervals.some(([low, high]) => reaches(key, low, high));
}

/** `found` tells a cell that is marked as not allowed from keys that have no cell. */
export function failedLookup(
  table: string,
  keys: Readonly<Record<string, Label>>,
  found: boolean,
  site: Site,
): RuleError {
  const given = Object.entries(keys)
    .map(([name, key]) => said`${inWords(name)} ${key === null ? said`none` : inWords(key)}`)
    .reduce((earlier, key) => said`${earlier} and ${key}`);
  return found
    ? new RuleError("not-allowed", said`${inWords(table)} does not allow ${given}.`, site)
    : new RuleError("outside-table", said`${inWords(table)} has no entry for ${given}.`, site);
}

export function reaches(score: number, low: number | null, high: number | null): boolean {
  return (low === null || score >= low) && (high === null || score <= high);
}
