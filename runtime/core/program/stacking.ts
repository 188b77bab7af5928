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

function withinCaps<Amount>(
  total: Amount,
  { atMost, atLeast }: ModifiersHeading,
  amountOf: (cap: number) => Amount,
  by: OfLine<Amount>,
): Amount {
  const capped = atMost === undefined ? total : by.min(total, amountOf(atMost));
  return atLeast === undefined ? capped : by.max(capped, amountOf(atLeast));
}

/** `winners` has what the one line that counts in each group is worth. */
export function stacked<Amount>(
  heading: ModifiersHeading,
  winners: readonly Amount[],
  by: Arithmetic<Amount>,
): { total: Amount; capped: Amount } {
  const { keep, site, added } = heading;
  const total =
    keep && (added || keep.count < winners.length)
      ? by.sumKept(winners, keep.end, keep.count, site)
      : by.sum(winners, site);
  return { total, capped: withinCaps(total, heading, (cap) => by.fixed(cap), by) };
}

/** An exact total: `count` parts, of which `parts` make 1. */
export interface Share<Amount> {
  readonly count: Amount;
  readonly parts: number;
}

/** The primitive that turns a list's last share into its result. */
export const DIVISIONS = {
  up: "divideUp",
  down: "divideDown",
  nearest: "divideNearest",
  none: "divide",
} as const;

/**
 * A list that starts at a value. `totals` has the start, and the total after each group. The size of a part does not
 * depend on which lines apply, so all the work is in whole numbers: 3, +2, halved is (3 + 2) * (2 - 1) halves.
 */
export function stackedInOrder<Amount>(
  heading: ModifiersHeading,
  start: Amount,
  winners: readonly Amount[],
  by: Arithmetic<Amount>,
): { totals: Share<Amount>[]; capped: Share<Amount> } {
  const { groups, running, site } = heading;
  let { count, parts } = { count: start, parts: running?.parts ?? 1 };
  const inParts = (amount: Amount): Amount =>
    parts > 1 ? by.multiply(amount, by.fixed(parts), site) : amount;
  const totals = [{ count, parts }];
  winners.forEach((winner, index) => {
    const finer = groups[index]?.parts;
    count = finer
      ? by.multiply(count, by.sum([by.fixed(finer), winner], site), site)
      : by.sum([count, inParts(winner)], site);
    parts *= finer ?? 1;
    totals.push({ count, parts });
  });
  // A cap is whole, so it does the same before the rounding as after.
  return {
    totals,
    capped: { count: withinCaps(count, heading, (cap) => inParts(by.fixed(cap)), by), parts },
  };
}
