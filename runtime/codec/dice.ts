// Dice as people type them, where a declared die goes by its name.
import { symbolsOf, type Schema, type Type } from "../core/data/types.js";
import type { Dice } from "../core/data/dice.js";
import { asTyped } from "../core/data/phrase.js";
import { parseDice, showOwnDie } from "../chance/notation.js";

/** Undefined unless the dice show what the type calls for: numbers, or the symbols of its kind. */
export function readDice(text: string, type: Type, { dice: declared = [] }: Schema): Dice | undefined {
  const dice =
    parseDice(text) ??
    parseDice(
      text.replace(
        /(?<=(?:^|\+) ?\d{0,5} ?)(?:[x×] )?(\p{L}[\p{L}\p{M}\d_ ]{0,99}?)(?= ?(?:$|[-+!]| (?:rerolling|dropping|exploding|keep) ))/gu,
        (whole, name: string) => {
          const found = declared.find(({ die }) => asTyped(die.called) === asTyped(name));
          return found ? showOwnDie(found.die) : whole;
        },
      ),
    );
  const kind = symbolsOf(type);
  const fits = dice?.groups.every(({ own, each }) =>
    kind
      ? each === 0 &&
        declared.some((other) => other.kind === kind && JSON.stringify(other.die) === JSON.stringify(own))
      : !own?.symbols,
  );
  return fits && !(kind && dice?.bonus) ? dice : undefined;
}
