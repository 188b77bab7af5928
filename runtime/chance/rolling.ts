import type { Dice, DiceGroup, Faces, RolledDie } from "../core/data/dice.js";
import type { Inputs } from "../core/data/inputs.js";
import type { Site } from "../core/data/places.js";
import { spend } from "../core/errors/meter.js";
import { add } from "../core/primitives/numbers.js";
import { countDice } from "./dice.js";

export function shows(face: number, faces: Faces | null): boolean {
  return faces !== null && face >= faces[0] && face <= faces[1];
}

/** A group's dice are drawn together, then its re-rolls in the same order. */
function throwGroup(group: DiceGroup, inputs: Inputs, site: Site): RolledDie[] {
  const { sides, each } = group;
  const draw = (count: number): RolledDie[] =>
    Array.from({ length: count }, (_, index) => {
      const face = inputs.die(sides, count - index, site);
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
export function scores(dice: Dice, inputs: Inputs, site: Site, seen?: RolledDie[]): number[] {
  // These are kept and sorted, and an explained ruling holds on to them.
  spend(countDice(dice) * STEPS_FOR_DIE * (seen ? 16 : 4));
  const thrown = dice.groups.flatMap((group) => throwGroup(group, inputs, site));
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
export function plainGroup({ groups, keep }: Dice): DiceGroup | undefined {
  const [group] = groups;
  const plain =
    group && groups.length === 1 && !keep && !group.rerolling && !group.dropping && group.each === 0;
  return plain ? group : undefined;
}

export const STEPS_FOR_DIE = 4;
