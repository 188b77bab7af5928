import type { Dice } from "../core/data/dice.js";
import type { Site } from "../core/data/places.js";
import { spend } from "../core/errors/meter.js";
import { mostDice } from "./dice.js";
import { lawOf, type Law, type Throw } from "./law.js";

/** The chance of 0, 1, 2... successes. Those of too many to matter are left off. */
type Successes = readonly number[];

function chanceThat({ throws }: Law, test: (each: Throw) => boolean): number {
  spend(throws.length);
  const weightOf = (some: readonly Throw[]): number => some.reduce((sum, { weight }) => sum + weight, 0);
  return weightOf(throws.filter(test)) / weightOf(throws);
}

function together(one: Successes, other: Successes, most: number): Successes {
  spend(one.length * other.length);
  const both = Array<number>(Math.min(most, one.length + other.length - 1)).fill(0);
  one.forEach((chance, count) => {
    for (let more = 0; more < other.length && count + more < most; more++)
      (both[count + more] as number) += chance * (other[more] as number);
  });
  return both;
}

/** Of one die, with those that it adds. */
function successesOf(law: Law, succeeds: (score: number) => boolean, most: number): Successes {
  const [ending, adding] = [false, true].map((adds) =>
    [false, true].map((wins) =>
      chanceThat(
        law,
        ({ score, addsDie }) => addsDie === adds && (score !== null && succeeds(score)) === wins,
      ),
    ),
  ) as [number[], number[]];
  let chain: Successes = [1];
  for (let dice = 0; dice <= law.mostAdded; dice++)
    chain = together(adding, chain, most).map((chance, count) => chance + (ending[count] ?? 0));
  return chain;
}

function meanOfDie(law: Law): number {
  const { throws, mostAdded } = law;
  const all = throws.reduce((sum, { weight }) => sum + weight, 0);
  const once = throws.reduce((sum, { score, weight }) => sum + ((score ?? 0) * weight) / all, 0);
  const adds = chanceThat(law, ({ addsDie }) => addsDie);
  let mean = once;
  for (let added = 0; added < mostAdded; added++) mean = once + adds * mean;
  return mean;
}

/** The mean of the total, good for ranking dice and not exact. */
export function meanOf({ groups, keep, bonus }: Dice, site: Site): number {
  const dice = groups.map((group) => {
    spend(10 * group.sides ** (group.digits ?? 1));
    return { count: group.count, law: lawOf(group, site) };
  });
  if (!keep) return dice.reduce((mean, { count, law }) => mean + count * meanOfDie(law), bonus);
  // The kept dice that show a score are those that show it or better, less those that show better.
  const sign = keep.end === "highest" ? 1 : -1;
  const most = Math.min(keep.count, mostDice({ groups }));
  const possible = [...new Set(dice.flatMap(({ law }) => law.throws.flatMap(({ score }) => score ?? [])))];
  let [mean, better] = [bonus, 0];
  for (const bar of possible.sort((a, b) => sign * (b - a))) {
    let fewer: Successes = most > 0 ? [1] : [];
    for (const { count, law } of dice) {
      const each = successesOf(law, (score) => sign * score >= sign * bar, most);
      for (let left = count; left > 0 && most > 0; left--) fewer = together(fewer, each, most);
    }
    const reaching = fewer.reduce((sum, chance, count) => sum - (most - count) * chance, most);
    mean += bar * (reaching - better);
    better = reaching;
  }
  return mean;
}
