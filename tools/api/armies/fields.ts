// What an army makes of a ruleset's records.
import { readScalar } from "../../../runtime/codec/index.js";
import {
  asTyped,
  named,
  type Field,
  type RecordType,
  type RecordValue,
  type Schema,
} from "../../../runtime/core/index.js";

export const POINTS = "points";

export function fieldCalled(key: string, { fields }: RecordType): Field | undefined {
  return fields.find(({ name }) => name === key) ?? fields.find(({ name }) => asTyped(name) === asTyped(key));
}

/** The field of that name, if it takes a whole number. */
export function numberField(name: string, { fields }: RecordType): Field | undefined {
  return fields.find(
    ({ name: own, type }) => own === name && (type.kind === "optional" ? type.of : type).kind === "integer",
  );
}

export function ownPoints(value: RecordValue, type: RecordType): number {
  return numberField(POINTS, type) ? ((value[POINTS] as number | null) ?? 0) : 0;
}

/** The record that a field holds, alone or in a list. */
export function recordIn({ type }: Field, schema: Schema): RecordType | undefined {
  const inner = "of" in type ? type.of : type;
  return inner.kind === "record" ? named(schema.records, inner.name) : undefined;
}

export function recordsIn(value: RecordValue, { name }: Field): RecordValue[] {
  return [value[name] ?? []].flat() as RecordValue[];
}

/** The lists whose items are paid for: any of a side's, and a unit's models. */
export function paidLists(holder: RecordType, schema: Schema): { field: Field; type: RecordType }[] {
  return holder.fields.flatMap((field) => {
    const type = recordIn(field, schema);
    const isPaid =
      field.type.kind === "list" && field.owns && (holder.role === "side" || type?.role === "unit");
    return type && isPaid ? [{ field, type }] : [];
  });
}

/** An item of a side's list, or a model. */
export interface Member {
  readonly value: RecordValue;
  readonly type: RecordType;
}

export function heldBy({ value, type: holder }: Member, schema: Schema): Member[] {
  return paidLists(holder, schema).flatMap(({ field, type }) =>
    recordsIn(value, field).map((item) => ({ value: item, type })),
  );
}

/** Each before those that it holds. */
export function allHeldBy(holder: Member, schema: Schema): (Member & { readonly holder: Member })[] {
  return heldBy(holder, schema).flatMap((member) => [{ ...member, holder }, ...allHeldBy(member, schema)]);
}

export function fits(number: number, { type }: Field, schema: Schema): boolean {
  return readScalar(number, type.kind === "optional" ? type.of : type, schema) !== undefined;
}
