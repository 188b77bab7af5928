import type { Schema } from "../../core/data/types.js";

/** A game between two steps, with the action that the next is to take if it has been chosen. */
export interface Snapshot {
  readonly state: object;
  readonly scope: object;
  readonly position: number;
  readonly action: string | undefined;
  readonly operands: readonly unknown[];
}

/** A copy in which records that were shared still are. Frozen values, and the fields that `isKept` picks, are not copied. */
export function deepCopy<Root>(root: Root, isKept?: (record: object, field: string) => boolean): Root {
  const copies = new Map<object, Record<string, unknown>>();
  const begun = (value: unknown): unknown => {
    if (typeof value !== "object" || value === null) return value;
    if (Array.isArray(value)) return Object.isFrozen(value) ? value : value.map(begun);
    let copy = copies.get(value);
    if (!copy && !Object.isFrozen(value)) copies.set(value, (copy = { ...value }));
    return copy ?? value;
  };
  const whole = begun(root);
  // The map grows as it is gone through, so a long chain of units needs no stack.
  for (const copy of copies.values())
    for (const field in copy) {
      const value = copy[field];
      if (typeof value === "object" && !isKept?.(copy, field)) copy[field] = begun(value);
    }
  return whole as Root;
}

/** A copy to look at or rehearse on. A battlefield that no rule changes is not copied. */
export function cloned<Root>(root: Root, { records }: Schema): Root {
  const keepsField =
    records.some(({ name }) => name === "Battlefield") &&
    !records.some(({ name, changes }) => changes && (name === "Battlefield" || name === "Terrain"));
  return deepCopy(root, (record, field) => keepsField && field === "battlefield" && "turn" in record);
}
