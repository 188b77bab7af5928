import type { RecordType } from "../data/types.js";
import type { RecordValue } from "../data/value.js";
import { spend, metered } from "../errors/meter.js";

const STEPS_TO_COPY = 50;

/** A fixed value holds no cycles, so it copies as a tree. */
export function copy<Fixed>(value: Fixed): Fixed {
  if (typeof value !== "object" || value === null) return value;
  spend(STEPS_TO_COPY);
  if (Array.isArray(value)) return metered(value, 4).map(copy) as Fixed;
  return Object.fromEntries(Object.entries(value).map(([field, part]) => [field, copy(part)])) as Fixed;
}

/** Tables and constants are shared by every call, so an embedder must not be able to change them. */
export function freeze<Fixed>(value: Fixed): Fixed {
  if (typeof value === "object" && value !== null && !Array.isArray(value)) Object.freeze(value);
  if (typeof value === "object" && value !== null) Object.values(value).forEach(freeze);
  return value;
}

export function withDefaults({ fields }: RecordType): RecordValue {
  return Object.fromEntries(fields.map((field) => [field.name, copy(field.default ?? null)]));
}
