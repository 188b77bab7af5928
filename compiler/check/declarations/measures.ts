import type { LengthUnit, Vocabulary } from "../../../runtime/core/index.js";

/** Players type a length as they are shown it, so a unit's display words are further names for it. */
export function withDisplayWords(units: readonly LengthUnit[], words: readonly Vocabulary[]): LengthUnit[] {
  const spoken = words.flatMap(({ entries }) =>
    entries.flatMap(([name, display]) =>
      units.flatMap((unit) => (unit.name === name && display !== "" ? { ...unit, name: display } : [])),
    ),
  );
  return [...units, ...spoken];
}
