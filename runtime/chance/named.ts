// Dice as people write them, where a declared die and its symbols go by their names: 2 battle_die rerolling flag.
import type { Dice, OwnDie } from "../core/data/dice.js";
import { asTyped } from "../core/data/phrase.js";
import type { Schema } from "../core/data/types.js";
import { parseDice, showDice, showOwnDie, writeDice } from "./notation.js";

const OPTION = "(?:rerolling|dropping|exploding)";
/** A name where a die may stand, or after an option. It may have spaces, and runs up to what can follow it. */
const NAME = new RegExp(
  String.raw`(?:(?<=(?:^|\+) ?\d{0,5} ?)((?<=\d ?)[x×] |)|(?<=${OPTION} ))([\p{L}_][\p{L}\p{M}\d_ ]{0,99}?)(?= ?(?:$|[-+!]| (?:${OPTION}|keep|up to) | as digits))`,
  "gu",
);

export function parseNamedDice(text: string, { dice: declared = [] }: Schema): Dice | undefined {
  let die: OwnDie | undefined;
  const spelledOut = (whole: string, times: string | undefined, name: string): string => {
    const isIt = (other: string): boolean => asTyped(other) === asTyped(name);
    if (times === undefined) return String(die?.numbers[die.symbols?.findIndex(isIt) ?? -1] ?? whole);
    die = (
      declared.find((each) => each.die.called === name) ?? declared.find((each) => isIt(each.die.called))
    )?.die;
    return die ? times + showOwnDie(die) : whole;
  };
  return parseDice(text) ?? (declared.length > 0 ? parseDice(text.replace(NAME, spelledOut)) : undefined);
}

/** By name wherever that reads back the same, so that saved dice follow a die whose faces are changed. */
export function showNamedDice(dice: Dice, schema: Schema): string {
  const whole = showDice(dice);
  if (!schema.dice) return whole;
  const brief = writeDice(dice, (name) => name);
  const readBack = parseNamedDice(brief, schema);
  return readBack && showDice(readBack) === whole ? brief : whole;
}

/** Undefined unless the text is dice, and a declared die is among them. */
export function ownDiceIn(text: string, schema: Schema): Dice | undefined {
  const dice = schema.dice?.some(({ die }) => text.includes(die.called))
    ? parseNamedDice(text, schema)
    : undefined;
  return dice?.groups.some(({ own }) => own) ? dice : undefined;
}
