import { RuleError, type Site } from "./errors.js";
import type { Label } from "./phrase.js";
import type { KeySet } from "./program/program.js";
import { reaches } from "../chance/rolling.js";
import type { Value } from "./values/value.js";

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
    .map(([name, key]) => `${name} ${key ?? "none"}`)
    .join(" and ");
  return found
    ? new RuleError("not-allowed", `${table} does not allow ${given}.`, site)
    : new RuleError("outside-table", `${table} has no entry for ${given}.`, site);
}
