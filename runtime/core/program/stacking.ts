// How the lines of a modifier list come to a total. It is written once, over any kind of amount: with expressions it
// gives the code that every evaluator runs, and with numbers the figures that a ruling shows.
import type { Site } from "../data/places.js";
import type { End } from "../primitives/best.js";
import type { ModifiersHeading } from "./program.js";

export interface Arithmetic<Amount> {
  fixed(value: number): Amount;
  min(left: Amount, right: Amount): Amount;
  max(left: Amount, right: Amount): Amount;
  multiply(left: Amount, right: Amount, site: Site): Amount;
  sum(parts: readonly Amount[], site: Site): Amount;
  /** As the primitive of this name. */
  sumKept(parts: readonly Amount[], end: End, count: number, site: Site): Amount;
}

type OfLine<Amount> = Omit<Arithmetic<Amount>, "sum" | "sumKept">;

/** A line that applies: its value, and for one that repeats, how often and up to what. */
export type Contribution<Amount = number> = readonly [value: Amount, times?: Amount, limit?: Amount];

export function timesCounted<Amount>(times: Amount, limit: Amount | undefined, by: OfLine<Amount>): Amount {
  return by.max(limit === undefined ? times : by.min(times, limit), by.fixed(0));
}

export function lineWorth<Amount>(
  [value, times, limit]: Contribution<Amount>,
  site: Site,
  by: OfLine<Amount>,
): Amount {
  return times === undefined ? value : by.multiply(value, timesCounted(times, limit, by), site);
}

/** `winners` has what the one line that counts in each group is worth. */
export function stacked<Amount>(
  { keep, atMost, atLeast, site, added }: ModifiersHeading,
  winners: readonly Amount[],
  by: Arithmetic<Amount>,
): { total: Amount; capped: Amount } {
  const total =
    keep && (added || keep.count < winners.length)
      ? by.sumKept(winners, keep.end, keep.count, site)
      : by.sum(winners, site);
  let capped = total;
  if (atMost !== undefined) capped = by.min(capped, by.fixed(atMost));
  if (atLeast !== undefined) capped = by.max(capped, by.fixed(atLeast));
  return { total, capped };
}
