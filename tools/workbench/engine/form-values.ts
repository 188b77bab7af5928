// What a form holds before anything is typed.
import {
  CHOSEN_SPOT,
  encode,
  isList,
  isObject,
  mainUnit,
  named,
  readScalar,
  showLength,
  withMainUnit,
  type Field,
  type Json,
  type Schema,
  type Type,
  type Wording,
} from "../../api/values.js";

const STARTING_LENGTH = 4;

export function pathWords(path: string, words: Wording): string {
  return path
    .split(".")
    .map((name) => words.name(name))
    .join(" · ");
}

/** Undefined for a record, whose fields each start by themselves. */
export function startingValue(type: Type, schema: Schema): Json | undefined {
  switch (type.kind) {
    case "integer":
      return Math.max(type.min ?? 1, Math.min(type.max ?? 1, 1));
    case "fraction":
      return "1";
    case "length":
      return showLength(STARTING_LENGTH * mainUnit(schema.units).micrometres, schema.units);
    case "boolean":
      return false;
    case "text":
      return "";
    case "dice":
      return "d6";
    case "position":
      return CHOSEN_SPOT;
    case "base":
      return "round 25 mm";
    case "member":
      return named(schema.kinds, type.name).members[0];
    case "list":
      return [];
    case "record":
      return undefined;
    case "optional":
    case "nothing":
    case "unknown":
      return null;
  }
}

/** A rule that is handed some units can seldom do anything with none, so its list starts with one. */
export function startingItems(of: Type, holders: readonly string[]): Json[] {
  return of.kind === "record" && holders.length === 0 ? [{}] : [];
}

/** The fields that a person fills in. `holders` are the records that these are inside, which they only refer back to. */
export function askedFields(
  fields: readonly Field[],
  holders: readonly string[],
  schema: Schema,
): readonly Field[] {
  const isUnit = holders.length > 0 && named(schema.records, holders.at(-1) as string).role !== "record";
  const supplied = ["name", "sides", "battlefield", "position", "base", "reacting"];
  return fields.filter(
    ({ name, type }) =>
      !(isUnit && supplied.includes(name)) && !(type.kind === "record" && holders.includes(type.name)),
  );
}

/** What was typed, with a starting value for each field that has no default, and without what the rules no longer have. */
export function filledIn(
  given: unknown,
  fields: readonly Field[],
  schema: Schema,
  holders: readonly string[] = [],
): Record<string, Json> {
  const fill = (value: unknown, type: Type): Json => {
    if (type.kind === "optional") return value === undefined || value === null ? null : fill(value, type.of);
    if (type.kind === "list")
      return (isList(value) ? value : startingItems(type.of, holders)).map((item) => fill(item, type.of));
    if (type.kind === "record")
      return filledIn(value, named(schema.records, type.name).fields, schema, [...holders, type.name]);
    const isStale =
      value === undefined || (type.kind === "member" && readScalar(value, type, schema) === undefined);
    return isStale ? (startingValue(type, schema) ?? null) : withMainUnit(value as Json, type, schema);
  };
  const entries = askedFields(fields, holders, schema).flatMap(
    ({ name, type, default: preset }): [string, Json][] => {
      const value = isObject(given) && Object.hasOwn(given, name) ? given[name] : undefined;
      if (value === undefined && preset !== undefined) return [];
      // A change to one field of a default record keeps its others.
      const whole =
        isObject(value) && isObject(preset)
          ? { ...(encode(preset, type, schema) as object), ...value }
          : value;
      return [[name, fill(whole, type)]];
    },
  );
  return Object.fromEntries(entries);
}

/** The schema with only the fields that a rule touches, so that its form is short enough for a phone. */
export function narrowed(schema: Schema, using: readonly string[]): Schema {
  const records = schema.records.map((record) => ({
    ...record,
    fields: record.fields.filter(({ name }) => using.includes(`${record.name}.${name}`)),
  }));
  return { ...schema, records };
}
