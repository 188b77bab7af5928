// Fractions that are known beforehand are counted in parts of one size, so that the work on them is in whole numbers.
import { fractionOf, LIMITS, type Fraction } from "../../runtime/core/index.js";

const termsOf = (fraction: Fraction): [over: bigint, under: bigint] => {
  const [over = "0", under = "1"] = fraction.split("/");
  return [BigInt(over), BigInt(under)];
};

/** The fewest parts to cut 1 into, for each of these to be a whole number of them. Undefined if that is past the limit. */
export function partsFor(fractions: readonly Fraction[]): number | undefined {
  let parts = 1n;
  for (const fraction of fractions) {
    parts *= termsOf(fractionOf(parts, termsOf(fraction)[1]))[1];
    if (parts > LIMITS.partsOfOne) return undefined;
  }
  return Number(parts);
}

export function inParts(fraction: Fraction, parts: number): number {
  const [over, under] = termsOf(fraction);
  return Number((over * BigInt(parts)) / under);
}
