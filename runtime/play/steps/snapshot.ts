import type { Schema } from "../../core/data/types.js";

/** A game between two steps, with the action that the next is to take if it has been chosen. */
export interface Snapshot {
  readonly state: object;
  readonly scope: object;
  readonly position: number;
  readonly action: string | undefined;
  readonly operands: readonly unknown[];
}

/** A copy in which what was shared is still shared. A battlefield that no rule changes is not copied. */
export function cloned<Root>(root: Root, { records }: Schema): Root {
  const keepsField =
    records.some(({ name }) => name === "Battlefield") &&
    !records.some(({ name, changes }) => changes && (name === "Battlefield" || name === "Terrain"));
  const copies = new Map<object, object>();
  const clone = (value: unknown): unknown => {
    if (typeof value !== "object" || value === null || Object.isFrozen(value)) return value;
    if (Array.isArray(value)) return value.map(clone);
    const known = copies.get(value);
    if (known) return known;
    const copy: Record<string, unknown> = { ...value };
    copies.set(value, copy);
    for (const field in copy)
      if (typeof copy[field] === "object" && !(keepsField && field === "battlefield" && "turn" in copy))
        copy[field] = clone(copy[field]);
    return copy;
  };
  return clone(root) as Root;
}
