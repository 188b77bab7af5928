// `exploding 6 up to 3`: a face that adds another die of the same sort.
import type { Dice, DiceGroup } from "../core/data/dice.js";
import { said } from "../core/data/phrase.js";
import type { Site } from "../core/data/places.js";
import { LIMITS } from "../core/errors/limits.js";
import { badDice, changeGroups, facesWithin, joinedFaces } from "./dice.js";

/** Where no `up to` says otherwise. A d6 gets this far once in 6^21 throws. */
export const USUALLY_ADDED = 20;

export function exploding(
  value: Dice,
  low: number | null,
  high: number | null,
  mostAdded: number,
  site: Site,
): Dice {
  if (mostAdded < 0 || mostAdded > LIMITS.diceAdded)
    throw badDice(said`A die may add from 0 to ${LIMITS.diceAdded} more, not ${mostAdded}.`, site);
  const mark = (group: DiceGroup): Partial<DiceGroup> => {
    const faces = facesWithin(group, low, high);
    if (!faces || mostAdded === 0) return {};
    const limit = group.exploding?.[2] ?? mostAdded;
    if (limit !== mostAdded)
      throw badDice(
        said`These dice already have an "exploding" that adds up to ${limit}, and this one adds up to ${mostAdded}. Give both the same "up to".`,
        site,
      );
    return { exploding: [...joinedFaces("exploding", group, faces, site), mostAdded] };
  };
  return changeGroups(value, mark, site);
}
