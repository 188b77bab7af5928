// `keep highest 2`, which looks at a whole roll and not at one die.
import { said } from "../core/data/phrase.js";
import type { Dice, RolledDie } from "../core/data/dice.js";
import type { Site } from "../core/data/places.js";
import { requireCount, badDice } from "./dice.js";

export function keeping(value: Dice, end: "highest" | "lowest", count: number, site: Site): Dice {
  requireCount(count, site);
  if (value.keep) throw badDice(said`These dice already have a "keep".`, site);
  return { ...value, keep: { end, count } };
}

export const KEEP_IN_FRENCH = [
  ["keep highest", "en gardant les meilleurs :"],
  ["keep lowest", "en gardant les pires :"],
] as const;

export const NOT_KEPT_WORDS = ["not kept", "non retenu"] as const;

/** Takes the dice that are not kept out of `counted`, which has the highest first, and marks them. */
export function setAsideUnkept(counted: RolledDie[], { end, count }: NonNullable<Dice["keep"]>): void {
  const spare = Math.max(0, counted.length - count);
  for (const die of counted.splice(end === "highest" ? counted.length - spare : 0, spare))
    die.setAside = "not kept";
}
