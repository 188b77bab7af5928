// A form keeps both sides under its game, and everything else only names them.
import { withValue } from "../../api/project.js";
import { isList, isObject, named, type Field, type Json, type Schema, type Type } from "../../api/values.js";
import { partOf } from "./form-values.js";
import { seatsOf, SIDE_NAMES, sidesIn } from "./form.js";

function withSide(values: Json | undefined, seat: number, change: (side: Json) => unknown): Json {
  const both = sidesIn(partOf(values, "game"));
  return withValue(values, ["game", "sides"], both.with(seat, change(both[seat] as Json) as Json)) as Json;
}

/** A form that an earlier release stored has a side's fields wherever the side is mentioned. */
export function withSidesApart(
  stored: Json | undefined,
  fields: readonly Field[],
  schema: Schema,
): Json | undefined {
  const found: [seat: number, side: object][] = [];
  const inFields = (record: Json, own: readonly Field[], seatOf: (at: number) => number): Json => {
    if (!isObject(record)) return record;
    const changed = own.flatMap(({ name, type }, at) => {
      const part = partOf(record, name);
      return part === undefined || name === "sides" ? [] : [[name, apart(part, type, seatOf(at))] as const];
    });
    return { ...record, ...Object.fromEntries(changed) };
  };
  const apart = (value: Json, type: Type, seat: number): Json => {
    if (type.kind === "optional") return apart(value, type.of, seat);
    if (type.kind === "list" && isList(value))
      return (value as Json[]).map((item) => apart(item, type.of, seat));
    if (type.kind !== "record" || !isObject(value)) return value;
    const { role, fields: own } = named(schema.records, type.name);
    const inner = inFields(value, own, () => seat);
    if (role === "side") found.push([seat, inner as object]);
    return role === "side" ? (SIDE_NAMES[seat] as string) : inner;
  };
  const seats = seatsOf(fields, schema);
  const values = stored === undefined ? undefined : inFields(stored, fields, (at) => seats[at] as number);
  return found.reduce<Json | undefined>(
    (sofar, [seat, side]) => withSide(sofar, seat, (own) => ({ ...side, ...(own as object) })),
    values,
  );
}

/** `given` with a value at a path, which may lead through a side's name. */
export function withSwept(given: Json, path: readonly string[], value: Json): Json {
  let here: Json | undefined = given;
  for (const [at, name] of path.slice(0, -1).entries()) {
    here = partOf(here, name);
    const seat = SIDE_NAMES.findIndex((each) => each === here);
    if (seat >= 0) return withSide(given, seat, (side) => withValue(side, path.slice(at + 1), value));
  }
  return withValue(given, path, value) as Json;
}
