import type { Value } from "./value.js";

export type Type = Readonly<
  | { kind: "integer"; min?: number; max?: number }
  | { kind: "fraction" | "length" | "boolean" | "text" | "dice" | "position" | "base" | "nothing" }
  | { kind: "member" | "record"; name: string }
  | { kind: "list" | "optional"; of: Type }
  /** The items of `[]`, the contents of `none`, and anything already reported as wrong. */
  | { kind: "unknown" }
>;

export interface Kind {
  readonly name: string;
  readonly members: readonly string[];
  readonly ladder: boolean;
  readonly doc?: string;
}

/** Hidden from other sides for as long as the yes-or-no field `flag` is `hidesWhen`, or always if there is no flag. */
export interface Secrecy {
  readonly flag?: string;
  readonly hidesWhen: boolean;
}

export interface Field {
  readonly name: string;
  readonly type: Type;
  readonly default?: Value;
  /** Whether this is where its sides or units are written out. Elsewhere JSON gives only their names. */
  readonly owns?: boolean;
  readonly hidden?: Secrecy;
  /** The rules keep it for themselves, and players are not told of it. */
  readonly bookkeeping?: boolean;
  /** The sequence sets it afresh, or it pays for actions, so that a change is news only when dice cause it. */
  readonly routine?: boolean;
  /** A field of the game that is declared as an option. */
  readonly option?: boolean;
  readonly doc?: string;
}

export interface RecordType {
  readonly name: string;
  /** A side, a unit or the game is only ever equal to itself. Other records are equal when their fields are. */
  readonly role: "record" | "unit" | "side" | "game";
  readonly fields: readonly Field[];
  /** Whether any rule assigns to one of its fields. */
  readonly changes: boolean;
  readonly hidden?: Secrecy;
  readonly doc?: string;
}

export interface LengthUnit {
  readonly name: string;
  readonly micrometres: number;
}

export interface Vocabulary {
  readonly language: string;
  readonly entries: readonly (readonly [original: string, display: string])[];
}

/** What is needed to read, write and show a ruleset's values. */
export interface Schema {
  readonly kinds: readonly Kind[];
  readonly records: readonly RecordType[];
  /** The units that the ruleset writes its lengths in, most used first. */
  readonly units: readonly LengthUnit[];
  readonly words: readonly Vocabulary[];
}

export function named<Item extends { readonly name: string }>(items: readonly Item[], name: string): Item {
  const item = items.find((candidate) => candidate.name === name);
  if (!item) throw new Error(`The program has nothing named ${name}.`);
  return item;
}

export const GAME_TYPE: Type = { kind: "record", name: "Game" };

export function hasGame({ records }: Schema): boolean {
  return records.some(({ role }) => role === "game");
}

export function holdsRecords(type: Type): boolean {
  return type.kind === "record" || ("of" in type && holdsRecords(type.of));
}

export function hasName(record: RecordType): boolean {
  return record.role === "unit" || record.role === "side";
}

export function describeType(type: Type): string {
  switch (type.kind) {
    case "integer":
      if (type.min === undefined) return "integer";
      return type.max === undefined ? `${type.min}+` : `${type.min}..${type.max}`;
    case "member":
    case "record":
      return type.name;
    case "list":
      return type.of.kind === "unknown" ? "empty list" : `list of ${describeType(type.of)}`;
    case "optional":
      return type.of.kind === "unknown" ? "none" : `optional ${describeType(type.of)}`;
    case "fraction":
    case "length":
    case "boolean":
    case "text":
    case "dice":
    case "position":
    case "base":
    case "nothing":
    case "unknown":
      return type.kind;
  }
}

/** Whether a fixed value of this type must be copied before a rule sees it, because it could be changed. */
export function needsCopy(type: Type, schema: Schema, seen = new Set<string>()): boolean {
  if (type.kind === "list" || type.kind === "optional") return needsCopy(type.of, schema, seen);
  if (type.kind !== "record" || seen.has(type.name)) return false;
  seen.add(type.name);
  const { changes, role, fields } = named(schema.records, type.name);
  return changes || role !== "record" || fields.some((field) => needsCopy(field.type, schema, seen));
}
