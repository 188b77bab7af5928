import type { Dice, RolledDie } from "../core/data/dice.js";
import type { Site } from "../core/data/places.js";
import { spend } from "../core/errors/meter.js";
import { sum } from "../core/primitives/lists.js";
import { add } from "../core/primitives/numbers.js";
import { reaches } from "../core/program/tables.js";
import { separately, plainGroup } from "../chance/dice.js";
import { aimedAt } from "../chance/failures.js";
import { scores, STEPS_FOR_DIE } from "../chance/rolling.js";
import type { Referee } from "./referee.js";

export function rollSum(dice: Dice, referee: Referee, site: Site, seen?: RolledDie[]): number {
  const plain = !seen && plainGroup(dice);
  const total = plain
    ? referee.roll(plain.count, plain.sides, site)
    : sum(scores(aimedAt(dice, undefined, site), referee.inputs, site, seen), site);
  return add(total, dice.bonus, site);
}

export function rollPool(dice: Dice, referee: Referee, site: Site, seen?: RolledDie[]): readonly number[] {
  return scores(aimedAt(separately(dice, site), undefined, site), referee.inputs, site, seen);
}

export function rollCount(
  dice: Dice,
  low: number | null,
  high: number | null,
  referee: Referee,
  site: Site,
  seen?: RolledDie[],
): number {
  const plain = !seen && plainGroup(separately(dice, site));
  if (!plain) {
    const thrown = scores(aimedAt(separately(dice, site), [low, high], site), referee.inputs, site, seen);
    return thrown.filter((score) => reaches(score, low, high)).length;
  }
  let successes = 0;
  spend(plain.count * STEPS_FOR_DIE);
  for (let left = plain.count; left > 0; left--) {
    if (reaches(referee.inputs.die(plain.sides, left, site), low, high)) successes++;
  }
  return successes;
}
