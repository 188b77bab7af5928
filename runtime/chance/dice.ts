import { said, type Phrase } from "../core/data/phrase.js";
import type { Dice, DiceGroup, Faces, FaceOptionName, OwnDie } from "../core/data/dice.js";
import type { Site } from "../core/data/places.js";
import { RuleError } from "../core/errors/errors.js";
import { LIMITS } from "../core/errors/limits.js";
import { spend } from "../core/errors/meter.js";
import { add, multiply } from "../core/primitives/numbers.js";
import FACE_OPTIONS from "./options.js";

export function badDice(message: Phrase, site: Site): RuleError {
  return new RuleError("bad-dice", message, site);
}

export function countDice({ groups }: Dice): number {
  return groups.reduce((total, { count }) => total + count, 0);
}

/** A d10 shows its 10 as 0, and percentile dice their 100 as 00. */
export function zeroAsTop(face: number, sides: number): number {
  return face === 0 && /^10+$/.test(String(sides)) ? sides : face;
}

/** With all that could be added by exploding. */
export function mostDice({ groups }: Pick<Dice, "groups">): number {
  return groups.reduce((total, { count, exploding }) => total + count * (1 + (exploding?.[2] ?? 0)), 0);
}

function alike(left: DiceGroup, right: DiceGroup): boolean {
  spend(left.own?.numbers.length ?? 0);
  return (
    left.sides === right.sides &&
    JSON.stringify({ ...left, count: 0 }) === JSON.stringify({ ...right, count: 0 })
  );
}

/** Whether each of these dice comes to one of its faces and its bonus. */
function scoresAsUsual(group: DiceGroup): boolean {
  return !group.exploding && FACE_OPTIONS.every((option) => option.scoresAsUsual || !group[option.name]);
}

/** Whether each of these dice is numbered from 1, is thrown once, and counts. */
export function hasNoOptions(group: DiceGroup): boolean {
  for (const { name } of FACE_OPTIONS) if (group[name]) return false;
  return !isUnusual(group);
}

/** Whether it has any of a group's optional fields. */
export function isUnusual({ own, digits, exploding, failures }: DiceGroup): boolean {
  return (own ?? digits ?? exploding ?? failures) !== undefined;
}

/** The one group of dice that are simply rolled and read, which most are. */
export function plainGroup({ groups, keep }: Dice): DiceGroup | undefined {
  const [group] = groups;
  return group && groups.length === 1 && !keep && group.each === 0 && hasNoOptions(group) ? group : undefined;
}

/** One form for each set of dice, so that equal dice compare equal. */
function normalised({ groups, keep, bonus }: Dice, site: Site): Dice {
  const merged: DiceGroup[] = [];
  spend(40 * groups.length);
  for (const group of groups) {
    const last = merged.at(-1);
    if (last && alike(last, group)) merged[merged.length - 1] = { ...last, count: last.count + group.count };
    else if (group.count > 0) merged.push(group);
  }
  const count = countDice({ groups: merged, keep, bonus });
  if (count > LIMITS.diceInRoll) {
    throw new RuleError(
      "limit",
      said`A roll may have up to ${LIMITS.diceInRoll} dice, but this has ${count}.`,
      site,
    );
  }
  if (mostDice({ groups: merged }) > LIMITS.listLength)
    throw new RuleError("limit", said`These dice could explode into more than ${LIMITS.listLength}.`, site);
  const [only] = merged;
  // The bonus of a single die is on that die, so d6+1 can join a pool.
  if (only && count === 1 && !keep && scoresAsUsual(only)) {
    return { groups: [{ ...only, each: add(only.each, bonus, site) }], keep, bonus: 0 };
  }
  return { groups: merged, keep, bonus };
}

export function changeGroups(
  value: Dice,
  change: (group: DiceGroup) => Partial<DiceGroup>,
  site: Site,
): Dice {
  const changed = (group: DiceGroup): DiceGroup => {
    // It comes last however the dice were made, so that equal dice have the same JSON.
    const { failures, ...rest } = { ...group, ...change(group) };
    return failures ? { ...rest, failures } : rest;
  };
  return normalised({ ...value, groups: value.groups.map(changed) }, site);
}

export function requireCount(count: number, site: Site): void {
  if (count < 0) throw badDice(said`A number of dice cannot be negative, but this is ${count}.`, site);
}

export function dice(count: number, sides: number, site: Site): Dice {
  requireCount(count, site);
  if (sides < 1 || sides > LIMITS.sides)
    throw badDice(said`A die has from 1 to ${LIMITS.sides} sides, not ${sides}.`, site);
  return normalised(
    { groups: [{ count, sides, each: 0, rerolling: null, dropping: null }], keep: null, bonus: 0 },
    site,
  );
}

export function ownDie(own: OwnDie, site: Site): Dice {
  return changeGroups(dice(1, own.numbers.length, site), () => ({ own }), site);
}

/** Undefined if the die has no symbol that this number stands for. */
export function symbolFor(number: number, { numbers, symbols }: OwnDie): string | undefined {
  return symbols?.[numbers.indexOf(number)];
}

export function addBonus(value: Dice, bonus: number, site: Site): Dice {
  return normalised({ ...value, bonus: add(value.bonus, bonus, site) }, site);
}

export function addToEach(value: Dice, bonus: number, site: Site): Dice {
  return changeGroups(value, ({ each }) => ({ each: add(each, bonus, site) }), site);
}

export function addDice(left: Dice, right: Dice, site: Site): Dice {
  if (left.keep || right.keep)
    throw badDice(said`Dice with a "keep" cannot join other dice. Roll them apart.`, site);
  const bonus = add(left.bonus, right.bonus, site);
  return normalised({ groups: [...left.groups, ...right.groups], keep: null, bonus }, site);
}

export function sumDice(values: readonly Dice[], site: Site): Dice {
  return values.reduce((all, value) => addDice(all, value, site), dice(0, 6, site));
}

export function copies(value: Dice, times: number, site: Site): Dice {
  requireCount(times, site);
  if (value.keep) throw badDice(said`Dice with a "keep" cannot be copied. Roll them in a loop.`, site);
  const bonus = multiply(value.bonus, times, site);
  return changeGroups({ ...value, bonus }, ({ count }) => ({ count: multiply(count, times, site) }), site);
}

/** `(n) battle_die`. The count comes first, as it does for numbered dice. */
export function diceLike(count: number, value: Dice, site: Site): Dice {
  return copies(value, count, site);
}

/** The least and the most that one of these dice can show. */
export function rangeOfFaces({ sides, own, digits }: DiceGroup): Faces {
  const ones = Number("1".repeat(digits ?? 1));
  if (own) {
    spend(sides);
    return [ones * Math.min(...own.numbers), ones * Math.max(...own.numbers)];
  }
  if (!digits) return [1, sides];
  return sides === 10 ? [1, 10 ** digits] : [ones, ones * sides];
}

/** Null if the die has none of these faces. */
export function facesWithin(group: DiceGroup, low: number | null, high: number | null): Faces | null {
  const [least, most] = rangeOfFaces(group);
  const faces: Faces = [Math.max(low ?? least, least), Math.min(high ?? most, most)];
  const shows = (group.digits ? undefined : group.own)?.numbers.some(
    (face) => face >= faces[0] && face <= faces[1],
  );
  return (shows ?? faces[0] <= faces[1]) ? faces : null;
}

/** The faces of an option that these dice may have already. Ranges that overlap or adjoin become one. */
export function joinedFaces(
  option: FaceOptionName | "exploding",
  group: DiceGroup,
  more: Faces,
  site: Site,
): Faces {
  const [low, high] = group[option] ?? more;
  const isApart = group.own?.symbols
    ? low !== more[0] || high !== more[1]
    : facesWithin(group, Math.min(high, more[1]) + 1, Math.max(low, more[0]) - 1);
  if (!isApart) return [Math.min(low, more[0]), Math.max(high, more[1])];
  const held = option === "exploding" ? said`an "exploding"` : said`a "${option}"`;
  throw badDice(
    said`These dice already have ${held} on other faces, and can have it on only one symbol or one unbroken range. Change one of the two, or take it away.`,
    site,
  );
}

export function markFaces(
  value: Dice,
  verb: FaceOptionName,
  low: number | null,
  high: number | null,
  site: Site,
): Dice {
  const mark = (group: DiceGroup): Partial<DiceGroup> => {
    const faces = facesWithin(group, low, high);
    return faces ? { [verb]: joinedFaces(verb, group, faces, site) } : {};
  };
  return changeGroups(value, mark, site);
}

/** A pool and `needing` look at each die, so a bonus on the total has nowhere to go. */
export function separately(value: Dice, site: Site): Dice {
  if (value.bonus === 0) return value;
  throw badDice(
    said`These dice have a bonus on their total, but each is read alone. Write it as "each +1".`,
    site,
  );
}
