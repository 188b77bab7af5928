// A record from the cells of one row, in a catalogue or a table.
import type { Word } from "../../../grammar/ast/index.js";
import type { Span } from "../../../grammar/text/source.js";
import type { Citation, Derivation, RecordValue, Value } from "../../../runtime/core/index.js";
import type { TypedSlot } from "../../tree/records.js";
import { TEXT } from "../../tree/types.js";
import type { Ruleset } from "../state/ruleset.js";
import { derivationOf, derivedValue } from "../types/derived.js";
import { defaultOf, fieldsOf } from "../types/records.js";
import type { Caption } from "./captions.js";
import { reportCell, type Place } from "./cells.js";
import { nothingAs, saysNothing, unquoted } from "./values.js";

export interface Completed {
  readonly value: RecordValue;
  /** The fields that were worked out from the others. */
  readonly derived: readonly string[];
}

interface Fallback {
  /** Null for a default that is wrong, unless the field is optional. */
  readonly preset?: Value | undefined;
  readonly derivation?: Derivation | undefined;
}

/** A unit that is kept in another points back at it, and has a stand-in until it is. */
function standInFor(
  { type }: TypedSlot,
  ruleset: Ruleset,
  within: readonly string[] = [],
): Value | undefined {
  if (type.kind !== "record" || ruleset.records.roleOf(type.name) !== "unit" || within.includes(type.name))
    return undefined;
  const fields = fieldsOf(type.name, ruleset).map((field) => {
    // Its own default could hold the very entry that is being read.
    const preset =
      field.type.kind === "list" || field.type.kind === "optional"
        ? nothingAs(field.type)
        : defaultOf(type.name, field, ruleset);
    return [
      field.name,
      preset === undefined
        ? (standInFor(field, ruleset, [...within, type.name]) ?? blankOf(field, ruleset))
        : preset,
    ] as const;
  });
  return fields.every(([, value]) => value !== undefined) ? (Object.fromEntries(fields) as Value) : undefined;
}

/** Any value of its type, for a stand-in that no rule should read. */
function blankOf({ type }: TypedSlot, { kinds }: Ruleset): Value | undefined {
  if (type.kind === "integer") return type.min ?? 0;
  if (type.kind === "member") return kinds.get(type.name)?.members[0];
  return type.kind === "length" ? 0 : type.kind === "text" ? "" : nothingAs(type);
}

/** What a field is when its row does not give it. It is worked out only then, since a default may name an entry. */
function fallbackOf(record: string, field: TypedSlot, ruleset: Ruleset): Fallback {
  const known = ruleset.memo("fallbacks", () => new Map<TypedSlot, Map<string, Fallback>>());
  const found = known.get(field)?.get(record);
  if (found) return found;
  const derivation = derivationOf(record, field, ruleset) ?? undefined;
  const own = derivation ? undefined : defaultOf(record, field, ruleset);
  const isHeld = own === undefined && !derivation && ruleset.records.roleOf(record) === "unit";
  const fallback = { derivation, preset: isHeld ? standInFor(field, ruleset) : own };
  known.set(field, (known.get(field) ?? new Map<string, Fallback>()).set(record, fallback));
  return fallback;
}

export function hasDefault(record: string, field: TypedSlot, ruleset: Ruleset): boolean {
  const { preset, derivation } = fallbackOf(record, field, ruleset);
  return preset !== undefined || derivation !== undefined;
}

/** What an empty cell or a dash gives a field: a value, or its default. Undefined if neither, which has been reported. */
export function unfilled(
  cell: Word,
  record: string,
  field: TypedSlot,
  place: Place,
  ruleset: Ruleset,
): { readonly value: Value } | "default" | undefined {
  const nothing = field.type.kind === "text" ? "" : nothingAs(field.type);
  if (cell.text !== "" && nothing !== undefined) return { value: nothing };
  if (!hasDefault(record, field, ruleset)) {
    if (nothing !== undefined) return { value: nothing };
    const hint = `Give it a value, or give ${field.name} a default or make it optional.`;
    if (field.type.kind !== "unknown") reportCell(cell, { problem: "gives no value", hint }, place, ruleset);
    return undefined;
  }
  const warned = ruleset.memo("dashes", () => new Set<object>());
  const { preset } = fallbackOf(record, field, ruleset);
  if (cell.text !== "" && preset !== 0 && preset !== "0" && warned.size < warned.add(place.column).size)
    ruleset.report("doubtful-row", cell.span, {
      problem: `Under ${place.column.caption}, ${cell.text} is read as the default of ${field.name}.`,
      hint: `If that is meant, leave the cell empty. If there is no such value, make ${field.name} optional.`,
    });
  return "default";
}

/** What a cell of a Source or an Assumed column says. */
export function citedIn(cell: Word, { aside }: Caption, ruleset: Ruleset): Citation[] {
  if ((aside !== "source" && aside !== "assumed") || cell.text === "" || saysNothing(cell, TEXT, ruleset))
    return [];
  const { text } = unquoted(cell);
  ruleset.displayed.add(text);
  return [{ kind: aside, text }];
}

/** Fills in the defaults. Undefined if one cannot be had, for a reason that has been reported. */
export function completed(
  record: string,
  given: RecordValue,
  span: Span,
  ruleset: Ruleset,
): Completed | undefined {
  const value: RecordValue = {};
  const waiting: [name: string, Derivation][] = [];
  for (const field of fieldsOf(record, ruleset)) {
    const { name, type } = field;
    const { preset, derivation } = Object.hasOwn(given, name)
      ? { preset: given[name], derivation: undefined }
      : fallbackOf(record, field, ruleset);
    if (derivation) waiting.push([name, derivation]);
    else if (preset === undefined || (preset === null && type.kind !== "optional")) return undefined;
    value[name] = preset ?? null;
  }
  for (const [name, derivation] of waiting.sort(([, a], [, b]) => a.rank - b.rank)) {
    const operands = derivation.reads.map((read) => value[read] ?? null);
    const worked = derivedValue(derivation, operands, span, ruleset);
    if (worked === undefined) return undefined;
    value[name] = worked;
  }
  return { value, derived: waiting.map(([name]) => name) };
}
