import type { Dice, RolledDie } from "../core/data/dice.js";
import type { Inputs } from "../core/data/inputs.js";
import type { Site } from "../core/data/places.js";
import { spend } from "../core/errors/meter.js";
import { drawAll, type Chance } from "./chance.js";
import { countDice } from "./dice.js";
import { setAsideUnkept } from "./keeping.js";
import { chanceOf } from "./numbered-die.js";

/** Rolls, and gives the scores that count, highest first. `seen` receives every die in the order drawn. */
export function scores(dice: Dice, inputs: Inputs, site: Site, seen?: RolledDie[]): number[] {
  // These are kept and sorted, and an explained ruling holds on to them.
  spend(countDice(dice) * STEPS_FOR_DIE * (seen ? 16 : 4));
  const thrown = dice.groups.flatMap((group) =>
    drawAll(new Array<Chance>(group.count).fill(chanceOf(group)), inputs, site),
  );
  const counted = thrown.filter((die) => !die.setAside).sort((left, right) => right.score - left.score);
  if (dice.keep) setAsideUnkept(counted, dice.keep);
  if (seen) for (const die of thrown) seen.push(die);
  return counted.map(({ score }) => score);
}

export const STEPS_FOR_DIE = 4;
