import type { Word } from "../../../grammar/ast/index.js";
import type { LengthUnit, Vocabulary } from "../../../runtime/core/index.js";
import type { Ruleset } from "../state/ruleset.js";
import { lengthUnit } from "../types/measures.js";

/** The units that the ruleset writes, most used first, and then every other name of its own measures. */
export function unitsOf(ruleset: Ruleset): LengthUnit[] {
  const measures = ruleset.symbols.all("measure").flatMap(({ names }) => {
    const unit = lengthUnit(names[0] as Word, ruleset);
    return unit ? names.toReversed().map(({ text }) => ({ ...unit, name: text })) : [];
  });
  return [
    ...ruleset.lengthUnits,
    ...measures.filter(({ name }) => !ruleset.lengthUnits.some((unit) => unit.name === name)),
  ];
}

/** Players type a length as they are shown it, so a unit's display words are further names for it. */
export function withDisplayWords(units: readonly LengthUnit[], words: readonly Vocabulary[]): LengthUnit[] {
  const spoken = words.flatMap(({ entries }) =>
    entries.flatMap(([name, display]) =>
      units.flatMap((unit) => (unit.name === name && display !== "" ? { ...unit, name: display } : [])),
    ),
  );
  return [...units, ...spoken];
}
