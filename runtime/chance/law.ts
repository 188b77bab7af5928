import type { DiceGroup } from "../core/data/dice.js";
import type { Site } from "../core/data/places.js";
import { lastOutcomes } from "./chance.js";
import { chanceOf } from "./numbered-die.js";

/** One way that a die can end, once any re-roll is over. */
export interface Throw {
  /** None if it is set aside. */
  readonly score: number | null;
  readonly weight: number;
  /** Whether another die of the same sort is thrown because of it. */
  readonly addsDie: boolean;
}

/** All that the odds need to know of one die of a group. */
export interface Law {
  readonly throws: readonly Throw[];
  /** How many dice may be added for each that is first thrown. */
  readonly mostAdded: number;
}

export function lawOf(group: DiceGroup, site: Site): Law {
  const throws = lastOutcomes(chanceOf(group), site).map(({ shown, weight, after }) => ({
    score: shown.setAside ? null : shown.score,
    weight,
    addsDie: after !== undefined,
  }));
  return { throws, mostAdded: group.exploding?.[2] ?? 0 };
}
