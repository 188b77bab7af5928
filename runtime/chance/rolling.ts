import type { Site } from "../core/errors.js";
import { spend } from "../core/meter.js";
import { countDice, separately } from "../core/primitives/dice.js";
import { sum } from "../core/primitives/lists.js";
import { add } from "../core/primitives/numbers.js";
import { STEPS_FOR_DIE, type Referee } from "../core/referee.js";
import type { Dice, DiceGroup, Faces } from "../core/values/value.js";

export interface RolledDie {
  readonly sides: number;
  readonly face: number;
  /** The face with its die's bonus. */
  readonly score: number;
  /** Why the die does not count, if it does not. */
  setAside?: "rerolled" | "dropped" | "not kept";
}

export function shows(face: number, faces: Faces | null): boolean {
  return faces !== null && face >= faces[0] && face <= faces[1];
}

/** A group's dice are drawn together, then its re-rolls in the same order. */
function throwGroup(group: DiceGroup, referee: Referee, site: Site): RolledDie[] {
  const { sides, each } = group;
  const draw = (count: number): RolledDie[] =>
    Array.from({ length: count }, (_, index) => {
      const face = referee.inputs.die(sides, count - index, site);
      return { sides, face, score: add(face, each, site) };
    });
  const first = draw(group.count);
  const again = first.filter(({ face }) => shows(face, group.rerolling));
  for (const die of again) die.setAside = "rerolled";
  const thrown = [...first, ...draw(again.length)];
  for (const die of thrown) if (!die.setAside && shows(die.face, group.dropping)) die.setAside = "dropped";
  return thrown;
}

/** Rolls, and gives the scores that count, highest first. `seen` receives every die in the order drawn. */
function scores(dice: Dice, referee: Referee, site: Site, seen?: RolledDie[]): number[] {
  // These are kept and sorted, and an explained ruling holds on to them.
  spend(countDice(dice) * STEPS_FOR_DIE * (seen ? 16 : 4));
  const thrown = dice.groups.flatMap((group) => throwGroup(group, referee, site));
  const counted = thrown.filter((die) => !die.setAside).sort((left, right) => right.score - left.score);
  if (dice.keep) {
    const spare = Math.max(0, counted.length - dice.keep.count);
    const start = dice.keep.end === "highest" ? counted.length - spare : 0;
    for (const die of counted.splice(start, spare)) die.setAside = "not kept";
  }
  seen?.push(...thrown);
  return counted.map(({ score }) => score);
}

/** The one group of dice that are simply rolled and read, which most are. */
function plainGroup({ groups, keep }: Dice): DiceGroup | undefined {
  const [group] = groups;
  const plain =
    group && groups.length === 1 && !keep && !group.rerolling && !group.dropping && group.each === 0;
  return plain ? group : undefined;
}

export function rollSum(dice: Dice, referee: Referee, site: Site, seen?: RolledDie[]): number {
  const plain = !seen && plainGroup(dice);
  const total = plain
    ? referee.roll(plain.count, plain.sides, site)
    : sum(scores(dice, referee, site, seen), site);
  return add(total, dice.bonus, site);
}

export function rollPool(dice: Dice, referee: Referee, site: Site, seen?: RolledDie[]): readonly number[] {
  return scores(separately(dice, site), referee, site, seen);
}

export function reaches(score: number, low: number | null, high: number | null): boolean {
  return (low === null || score >= low) && (high === null || score <= high);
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
  if (!plain) return rollPool(dice, referee, site, seen).filter((score) => reaches(score, low, high)).length;
  let successes = 0;
  spend(plain.count * STEPS_FOR_DIE);
  for (let left = plain.count; left > 0; left--) {
    if (reaches(referee.inputs.die(plain.sides, left, site), low, high)) successes++;
  }
  return successes;
}
