// Which count, of several holdings of one special rule whose numbers differ.
import { meanOf } from "../chance/mean.js";
import type { Dice } from "../core/data/dice.js";
import { inWords, said } from "../core/data/phrase.js";
import type { Site } from "../core/data/places.js";
import type { Special } from "../core/data/special.js";
import { RuleError } from "../core/errors/errors.js";
import { compareFractions } from "../core/primitives/fractions.js";
import { clauseOf, type Clauses, type Repeats, type Scale } from "../core/primitives/specials.js";

type Fraction = Parameters<typeof compareFractions>[0];

/** Means that are nearer than this differ only by rounding. */
const ROUNDING = 1e-9;

function bySize(one: unknown, other: unknown, { sort }: Scale, site: Site): number {
  switch (sort) {
    case "number":
      return (one as number) - (other as number);
    case "fraction":
      return compareFractions(one as Fraction, other as Fraction);
    case "dice": {
      const gap = meanOf(one as Dice, site) - meanOf(other as Dice, site);
      return Math.abs(gap) < ROUNDING ? 0 : gap;
    }
  }
}

/** For each number, how much larger the first holding's is. Undefined if they differ in anything else. */
function gaps(one: Special, other: Special, { scales }: Repeats, site: Site): number[] | undefined {
  if (scales.some((scale, at) => !scale && one.values[at] !== other.values[at])) return undefined;
  return scales.map((scale, at) => (scale ? bySize(one.values[at], other.values[at], scale, site) : 0));
}

/** Whether `one` keeps `other` from counting. Of two that are as good, the earlier counts. */
export function outdoes(
  one: Special,
  other: Special,
  isEarlier: boolean,
  repeats: Repeats,
  site: Site,
): boolean {
  if (repeats.counts === "each") return false;
  if (repeats.counts === "distinct")
    return isEarlier && JSON.stringify(one.values) === JSON.stringify(other.values);
  const leads = gaps(one, other, repeats, site)?.map((gap, at) =>
    repeats.scales[at]?.best === "lowest" ? -gap : gap,
  );
  return !!leads && leads.every((lead) => lead >= 0) && (isEarlier || leads.some((lead) => lead > 0));
}

/** Those of `clausesOf` that count, the smaller first. It fails where the best is to count and none is the best. */
export function strongest(found: readonly Special[], clauses: Clauses, site: Site): readonly Special[] {
  if (found.length < 2) return found;
  const repeatsOf = (special: Special): Repeats => (clauses[clauseOf(special)] as Clauses[number])[2];
  const apart = (one: Special, other: Special): number[] | undefined =>
    clauseOf(one) === clauseOf(other) ? gaps(one, other, repeatsOf(one), site) : undefined;
  const left = found.filter(
    (each, at) =>
      !found.some(
        (other, index) =>
          index !== at &&
          clauseOf(other) === clauseOf(each) &&
          outdoes(other, each, index < at, repeatsOf(each), site),
      ),
  );
  const disputed = left.find(
    (each, at) => repeatsOf(each).counts === "best" && left.slice(0, at).some((other) => apart(each, other)),
  );
  if (disputed)
    throw new RuleError(
      "no-value",
      said`${inWords(disputed.rule)} is held twice, and each is the better in one of its numbers. Take one away, or write "each counts" in the special rule.`,
      site,
    );
  const inOrder = (one: Special, other: Special): number =>
    clauseOf(one) - clauseOf(other) || (apart(one, other)?.find((gap) => gap !== 0) ?? 0);
  return left.sort(inOrder);
}
