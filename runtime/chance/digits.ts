// `2d6 as digits`: tens and units. From then on they are one die, with faces from 11 to 66.
import type { Dice, OwnDie } from "../core/data/dice.js";
import { said } from "../core/data/phrase.js";
import type { Site } from "../core/data/places.js";
import { LIMITS } from "../core/errors/limits.js";
import { badDice, changeGroups, plainGroup } from "./dice.js";

export function asDigits(value: Dice, site: Site): Dice {
  const parted = value.groups.map(({ own, ...group }) => ({ own, group }));
  const own = parted[0]?.own;
  if (own && (own.symbols ?? own.numbers.some((face) => face < 0 || face > 9)))
    throw badDice(said`A declared die can be read as digits only if each of its faces is from 0 to 9.`, site);
  const numbered = { ...value, groups: parted.map(({ group }) => group) };
  const { count = 0, sides = 0 } = (value.bonus === 0 ? plainGroup(numbered) : undefined) ?? {};
  if (count < 1 || count > 5 || (!own && sides > 10) || sides ** count > LIMITS.sides)
    throw badDice(said`Only a few plain dice of one size, up to a d10, can be read as digits.`, site);
  return count === 1 ? value : changeGroups(value, () => ({ count: 1, digits: count }), site);
}

/** A d10 shows 0 to 9, and noughts alone are the highest number, as 00 is 100. A declared die's 0 is always 0. */
export function numberOf(places: readonly number[], own: OwnDie | undefined): number {
  const number = places.reduce((sum, place) => 10 * sum + (own?.numbers[place - 1] ?? place % 10), 0);
  return own || number > 0 ? number : 10 ** places.length;
}
