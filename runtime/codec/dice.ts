import { symbolsOf, type Schema, type Type } from "../core/data/types.js";
import type { Dice } from "../core/data/dice.js";
import { parseNamedDice } from "../chance/named.js";

/** Undefined unless the dice show what the type calls for: numbers, or the symbols of its kind. */
export function readDice(text: string, type: Type, schema: Schema): Dice | undefined {
  const [dice, { dice: declared = [] }] = [parseNamedDice(text, schema), schema];
  const kind = symbolsOf(type);
  const fits = dice?.groups.every(({ own, each }) =>
    kind
      ? each === 0 &&
        declared.some((other) => other.kind === kind && JSON.stringify(other.die) === JSON.stringify(own))
      : !own?.symbols,
  );
  return fits && !(kind && dice?.bonus) ? dice : undefined;
}
