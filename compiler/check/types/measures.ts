import type * as ast from "../../../grammar/ast/index.js";
import { STANDARD_UNITS, unitNamed, type LengthUnit } from "../../../runtime/core/index.js";
import { LENGTH } from "../../tree/types.js";
import { fixedValue } from "../state/checkers.js";
import type { Ruleset } from "../state/ruleset.js";

export function lengthUnit(name: ast.Word, ruleset: Ruleset): LengthUnit | undefined {
  const { measures } = ruleset.symbols;
  const declaration = measures.get(name.text);
  if (!declaration) {
    const size = unitNamed(name.text, [])?.micrometres;
    const mayBeDie = ruleset.symbols.dice.size > 0 || /^d(\d|av)/i.test(name.text);
    if (!size)
      ruleset.unknown(mayBeDie ? "unit of length or die" : "unit of length", name, [
        ...STANDARD_UNITS.map((unit) => unit.name),
        ...measures.keys(),
        ...ruleset.symbols.dice.keys(),
      ]);
    return STANDARD_UNITS.find(({ micrometres }) => micrometres === size);
  }
  ruleset.used.add(declaration);
  const shown = (declaration.names.at(-1) as ast.Word).text;
  return ruleset.once("measure", { text: shown, span: name.span }, () => {
    const micrometres = fixedValue(declaration.value, LENGTH, "A measure", ruleset);
    if (typeof micrometres !== "number") return undefined;
    if (micrometres > 0) return { name: shown, micrometres };
    return void ruleset.report("bad-value", declaration.value.span, {
      message: "A measure must be longer than nothing.",
    });
  });
}

/** The units that the ruleset writes, most used first, and then every other name of its own measures. */
export function unitsOf(ruleset: Ruleset): LengthUnit[] {
  const measures = ruleset.symbols.all("measure").flatMap(({ names }) => {
    const unit = lengthUnit(names[0] as ast.Word, ruleset);
    return unit ? names.toReversed().map(({ text }) => ({ ...unit, name: text })) : [];
  });
  return [
    ...ruleset.lengthUnits,
    ...measures.filter(({ name }) => !ruleset.lengthUnits.some((unit) => unit.name === name)),
  ];
}
