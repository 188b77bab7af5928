// The line that opens an action or a ruling for which the author wrote none.
import { encodeBriefly } from "../codec/encode.js";
import type { NamedValue, RuleEntry } from "../core/data/trace.js";
import { isObject, type Json } from "../core/data/value.js";
import { parsePosition } from "../core/notation/positions.js";
import { isSame } from "./changes.js";
import { capitalised, type Wording } from "./wording.js";

/** Of a record, the fields that are not at their defaults. A trace does not name its type, so that is found by its fields. */
function unusual(record: Readonly<Record<string, Json>>, { schema }: Wording): NamedValue[] {
  const names = Object.keys(record).join();
  const { fields = [] } =
    schema.records.find((type) => type.fields.map(({ name }) => name).join() === names) ?? {};
  return fields.flatMap(({ name, type, default: preset }) => {
    const value = record[name] ?? null;
    return preset !== undefined && isSame(value, encodeBriefly(preset, type, schema))
      ? []
      : [{ name, value }];
  });
}

function particulars(values: readonly NamedValue[], units: readonly string[], words: Wording): string[] {
  return values.flatMap(({ name, value }): string | string[] => {
    if (isObject(value)) return particulars(unusual(value, words), units, words);
    if (value === null || value === false || (Array.isArray(value) && value.length === 0)) return [];
    if (value === true) return words.name(name);
    if (typeof value === "string" && parsePosition(value, words.schema.units)) return [];
    const shown = Array.isArray(value) ? words.listed(value as Json[]) : words.value(value);
    const speaks =
      Array.isArray(value) || (typeof value === "string" && (units.includes(value) || !/^-?\d/.test(value)));
    return speaks ? shown : `${words.name(name)} ${shown}`;
  });
}

/** "5th Michigan: launch charge, 5th Alabama" for an action, and "Fire: A, B → 1H" for any other rule. */
export function headingOf(
  { role, name, arguments: given, units = [], result }: RuleEntry,
  words: Wording,
): string {
  const all = particulars(given, units, words);
  const outcome = result === undefined ? "" : ` → ${words.value(result)}`;
  const [actor, ...rest] = all;
  const [label, parts] =
    role === "action" && actor !== undefined && units.length > 0
      ? [actor, [words.name(name), ...rest]]
      : [words.name(name), all];
  return (
    capitalised(parts.length > 0 ? words.say("labelled", { label, text: parts.join(", ") }) : label) + outcome
  );
}
