// `2d6 as digits`: tens and units. From then on they are one die, with faces from 11 to 66.
import type { Dice } from "../core/data/dice.js";
import { said } from "../core/data/phrase.js";
import type { Site } from "../core/data/places.js";
import { LIMITS } from "../core/errors/limits.js";
import { badDice, changeGroups, plainGroup } from "./dice.js";

export function asDigits(value: Dice, site: Site): Dice {
  const { count = 0, sides = 0 } = (value.bonus === 0 ? plainGroup(value) : undefined) ?? {};
  if (count < 1 || count > 5 || sides > 10 || sides ** count > LIMITS.sides)
    throw badDice(said`Only a few plain dice of one size, up to a d10, can be read as digits.`, site);
  return count === 1 ? value : changeGroups(value, () => ({ count: 1, digits: count }), site);
}

/** A d10 shows 0 to 9, and noughts alone are the highest number, as 00 is 100. */
export function numberOf(digits: readonly number[]): number {
  return digits.reduce((number, digit) => 10 * number + (digit % 10), 0) || 10 ** digits.length;
}
