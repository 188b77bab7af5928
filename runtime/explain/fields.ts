import type { EntryOf } from "../core/data/trace.js";
import { innermost, type Field, type RecordType, type Schema } from "../core/data/types.js";

/** Whether a player would keep a note of it. Where a unit stands and what it covers are there on the table. */
export function isTracked({ bookkeeping, type }: Field): boolean {
  return !bookkeeping && !["position", "base"].includes(innermost(type).kind);
}

/** A module from the first release does not say whose field it is, and the first record that has it is taken. */
export function fieldChanged(
  { record, field: name }: EntryOf<"change">,
  { records }: Schema,
): { field: Field; owner: RecordType } | undefined {
  for (const owner of records) {
    const field =
      (record ?? owner.name) === owner.name ? owner.fields.find((each) => each.name === name) : undefined;
    if (field) return { field, owner };
  }
  return undefined;
}
