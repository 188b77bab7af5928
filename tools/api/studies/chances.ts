// The odds of one case, which are exact unless they come from a sample.
import type { Fraction } from "../../../runtime/core/index.js";
import { toNumber, type Odds } from "../../../runtime/odds/index.js";
import type { Mishap } from "../rulesets/places.js";
import { shareInterval, type Interval } from "./intervals.js";

export interface Sample {
  readonly trials: number;
  readonly seed: number;
  readonly meanInterval?: Interval | undefined;
}

/** In an estimate each chance is a share of the trials, and a ruling that does not end is among the failures. */
export interface Chances extends Omit<Odds<unknown>, "exact" | "failures"> {
  readonly failures: readonly { readonly error: Mishap; readonly probability: Fraction }[];
  readonly sample?: Sample;
}

/** Undefined if the chance is exact. */
export function intervalOf(chance: Fraction, { sample }: Chances): Interval | undefined {
  return sample && shareInterval(Math.round(toNumber(chance) * sample.trials), sample.trials);
}

/** An estimate is a plain number, so that no program takes it for an exact fraction. */
export function figureAsJson(figure: Fraction, { sample }: Chances): Fraction | number {
  return sample ? toNumber(figure) : figure;
}

/** A fraction that reads back as the same number. */
export function nearFraction(value: number): Fraction {
  let [over, under] = [value, 1n];
  for (; !Number.isInteger(over); under *= 2n) over *= 2;
  return `${BigInt(over)}/${under}` as Fraction;
}
