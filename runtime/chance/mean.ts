import type { Dice, DiceGroup } from "../core/data/dice.js";
import type { Site } from "../core/data/places.js";
import { spend } from "../core/errors/meter.js";
import { lastOutcomes } from "./chance.js";
import { chanceOf } from "./numbered-die.js";

/** The chance of each score of one die. They fall short of 1 by the chance that it is dropped. */
function scoresOf(group: DiceGroup, site: Site): (readonly [score: number, chance: number])[] {
  spend(10 * group.sides);
  const outcomes = lastOutcomes(chanceOf(group), site);
  const all = outcomes.reduce((sum, { weight }) => sum + weight, 0);
  return outcomes
    .filter(({ shown }) => !shown.setAside)
    .map(({ shown, weight }) => [shown.score, weight / all]);
}

/** How many successes there are on average, counting no more than `most`, of trials with these chances. */
function successes(chances: readonly number[], most: number): number {
  spend(chances.length * most);
  let fewer = Array.from({ length: most }, (_, count): number => (count === 0 ? 1 : 0));
  for (const chance of chances)
    fewer = fewer.map((stays, count, all) => stays * (1 - chance) + (all[count - 1] ?? 0) * chance);
  return fewer.reduce((mean, chance, count) => mean - (most - count) * chance, most);
}

/** The mean of the total, good for ranking dice and not exact. */
export function meanOf({ groups, keep, bonus }: Dice, site: Site): number {
  const dice = groups.map((group) => ({ count: group.count, scores: scoresOf(group, site) }));
  let mean = bonus;
  if (!keep) {
    for (const { count, scores } of dice)
      for (const [score, chance] of scores) mean += count * score * chance;
    return mean;
  }
  // The kept dice that show a score are those that show it or better, less those that show better.
  const sign = keep.end === "highest" ? 1 : -1;
  const most = Math.min(
    keep.count,
    dice.reduce((sum, { count }) => sum + count, 0),
  );
  const possible = [...new Set(dice.flatMap(({ scores }) => scores.map(([score]) => score)))];
  let better = 0;
  for (const bar of possible.sort((a, b) => sign * (b - a))) {
    const chances = dice.flatMap(({ count, scores }) => {
      spend(scores.length);
      const chance = scores.reduce((sum, [score, each]) => sum + (sign * score >= sign * bar ? each : 0), 0);
      return Array<number>(count).fill(chance);
    });
    const reaching = successes(chances, most);
    mean += bar * (reaching - better);
    better = reaching;
  }
  return mean;
}
