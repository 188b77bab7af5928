import { symbolsOf, type Constant, type Dice, type Schema } from "../../../runtime/core/index.js";

/** What is needed to read a declared die by its name, where a person types dice. */
export function declaredDice(constants: readonly Constant[], names: ReadonlySet<string>): Schema["dice"] {
  return constants.flatMap(({ name, value, type }) => {
    const [die, kind] = [names.has(name) ? (value as Dice).groups[0]?.own : undefined, symbolsOf(type)];
    return die ? [{ die, ...(kind !== undefined && { kind }) }] : [];
  });
}
