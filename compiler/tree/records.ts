import type * as ast from "../../grammar/ast/index.js";
import {
  spend,
  type RecordType,
  type Secrecy,
  type Shape,
  type Type,
  type Value,
} from "../../runtime/core/index.js";
import { withoutNone } from "./types.js";
import { innermost } from "../../runtime/core/index.js";

export interface TypedSlot {
  readonly name: string;
  readonly type: Type;
  /** Absent for a field that the language supplies. */
  readonly slot?: ast.Slot;
  /** The default of such a field, if it is always the same. */
  readonly preset?: Value;
  readonly option?: boolean;
  readonly bookkeeping?: boolean;
}

/** One step down from a record to what a field of it holds. */
export interface Descent {
  readonly record: string;
  readonly field: TypedSlot;
}

/** What is known of a ruleset's records and ground. Constants are worked out before all of it is, so it is asked for piece by piece. */
export interface Records {
  fieldsOf(record: string): readonly TypedSlot[];
  roleOf(record: string): RecordType["role"];
  /** For each record that the game holds, the way down to where it is kept. */
  homes(): ReadonlyMap<string, readonly Descent[]>;
  standsOnBase(record: string): boolean;
  secrecyOf(record: string): Secrecy | undefined;
  /** For each kind of terrain that hinders sight, how deep one sees into it. */
  sightDepths(): Value;
}

const MOST_NUMBERS_OFFERED = 1_000;

export function hasRole(type: Type, role: RecordType["role"], records: Records): boolean {
  return type.kind === "record" && records.roleOf(type.name) === role;
}

export function isBased(type: Type, records: Records): boolean {
  return type.kind === "record" && records.standsOnBase(type.name);
}

export function basedHomes(records: Records): (readonly Descent[])[] {
  return [...records.homes()].filter(([name]) => records.standsOnBase(name)).map(([, path]) => path);
}

/**
 * Every way down from the game to a record. A unit is in play where it is kept. It is `anywhere` in any list of the game
 * or of a side too, as reserves are.
 */
export function waysTo(
  target: string,
  records: Records,
  where: "in play" | "anywhere",
): (readonly Descent[])[] {
  const homes = records.homes();
  const from = (record: string, way: readonly Descent[]): (readonly Descent[])[] => [
    ...(record === target ? [way] : []),
    ...records.fieldsOf(record).flatMap((field) => {
      const inner = innermost(field.type);
      if (inner.kind !== "record" || [record, ...way.map((step) => step.record)].includes(inner.name))
        return [];
      spend(100);
      const isListed =
        where === "anywhere" && hasRole(inner, "unit", records) && ["Game", "Side"].includes(record);
      const isKept = hasRole(inner, "record", records) || homes.get(inner.name)?.at(-1)?.field === field;
      return isKept || isListed ? from(inner.name, [...way, { record, field }]) : [];
    }),
  ];
  return homes.has("Game") ? from("Game", []) : [];
}

/** The list in which a unit with no base of its own keeps its models, or the units that have them. */
export function modelsField(type: Type, records: Records): TypedSlot | undefined {
  if (type.kind !== "record" || !hasRole(type, "unit", records) || isBased(type, records)) return undefined;
  return basedHomes(records)
    .flat()
    .find(({ record }) => record === type.name)?.field;
}

/** The type of what stands on the table for a value, however deep in lists. Undefined if nothing does. */
export function modelType(type: Type, records: Records): Type | undefined {
  const isPlace = type.kind === "position" || (type.kind === "record" && type.name === "Terrain");
  if (isPlace || isBased(type, records) || type.kind === "unknown") return type;
  const inner = type.kind === "list" ? type.of : modelsField(type, records)?.type;
  return inner && modelType(inner, records);
}

/** The field that a record is shown by. */
export function nameField(type: Type, records: Records): TypedSlot | undefined {
  const inner = withoutNone(type);
  const field =
    inner.kind === "record" ? records.fieldsOf(inner.name).find(({ name }) => name === "name") : undefined;
  return field?.type.kind === "text" || field?.type.kind === "member" ? field : undefined;
}

/** Whether every value of a type can be offered: for a unit, all those in the game. */
export function canBeListed(type: Type, records: Records): boolean {
  if (type.kind === "optional") return canBeListed(type.of, records);
  if (type.kind === "integer") return (type.max ?? Infinity) - (type.min ?? -Infinity) < MOST_NUMBERS_OFFERED;
  if (type.kind === "record") return !hasRole(type, "record", records) && records.homes().has(type.name);
  return type.kind === "member" || type.kind === "boolean";
}

/** How two values of a type are compared. */
export function shapeOf(type: Type, records: Records, within: readonly string[] = []): Shape {
  spend(100);
  if (type.kind === "optional") return shapeOf(type.of, records, within);
  if (type.kind === "list") return [shapeOf(type.of, records, within)];
  if (type.kind === "dice" || type.kind === "base" || type.kind === "special") return "data";
  if (type.kind === "position") return "position";
  if (type.kind !== "record" || !hasRole(type, "record", records) || within.includes(type.name))
    return "same";
  return Object.fromEntries(
    records
      .fieldsOf(type.name)
      .map((field) => [field.name, shapeOf(field.type, records, [...within, type.name])]),
  );
}
