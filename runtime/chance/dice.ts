import { said, type Phrase } from "../core/data/phrase.js";
import type { Dice, DiceGroup, Faces, FaceOptionName } from "../core/data/dice.js";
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

function alike(left: DiceGroup, right: DiceGroup): boolean {
  return (
    left.sides === right.sides &&
    left.each === right.each &&
    FACE_OPTIONS.every(({ name }) => String(left[name] ?? null) === String(right[name] ?? null))
  );
}

/** Whether each of these dice comes to one of its faces and its bonus. */
function scoresAsUsual(group: DiceGroup): boolean {
  return FACE_OPTIONS.every((option) => option.scoresAsUsual || !group[option.name]);
}

/** Whether each of these dice is thrown once, and counts. */
export function hasNoOptions(group: DiceGroup): boolean {
  for (const { name } of FACE_OPTIONS) if (group[name]) return false;
  return true;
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
  const [only] = merged;
  // The bonus of a single die is on that die, so d6+1 can join a pool.
  if (only && count === 1 && !keep && scoresAsUsual(only)) {
    return { groups: [{ ...only, each: add(only.each, bonus, site) }], keep, bonus: 0 };
  }
  return { groups: merged, keep, bonus };
}

function changeGroups(value: Dice, change: (group: DiceGroup) => Partial<DiceGroup>, site: Site): Dice {
  return normalised(
    { ...value, groups: value.groups.map((group) => ({ ...group, ...change(group) })) },
    site,
  );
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

export function markFaces(
  value: Dice,
  verb: FaceOptionName,
  low: number | null,
  high: number | null,
  site: Site,
): Dice {
  const mark = (group: DiceGroup): Partial<DiceGroup> => {
    if (group[verb])
      throw badDice(said`These dice already have a "${verb}". Give all its faces as one range.`, site);
    const faces: Faces = [Math.max(low ?? 1, 1), Math.min(high ?? group.sides, group.sides)];
    return { [verb]: faces[0] <= faces[1] ? faces : null };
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
