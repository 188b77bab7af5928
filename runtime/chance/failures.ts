// `rerolling failures`, which belongs to the dice, and learns what a failure is only when they are rolled.
import type { Dice } from "../core/data/dice.js";
import { said } from "../core/data/phrase.js";
import type { Site } from "../core/data/places.js";
import { badDice, changeGroups } from "./dice.js";

export function rerollingFailures(value: Dice, site: Site): Dice {
  return changeGroups(value, () => ({ failures: true }), site);
}

/** The dice as a roll throws them. `needing` is its lowest and highest score, if it has any. */
export function aimedAt(value: Dice, needing: readonly (number | null)[] | undefined, site: Site): Dice {
  if (!value.groups.some(({ failures }) => failures)) return value;
  if (!needing) throw badDice(said`These dice re-roll failures, so roll them with "needing".`, site);
  const failures = [needing[0] ?? null, needing[1] ?? null] as const;
  return { ...value, groups: value.groups.map((group) => (group.failures ? { ...group, failures } : group)) };
}
