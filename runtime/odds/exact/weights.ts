import type { Fraction } from "../../core/data/value.js";
import { Fractions } from "./fractions.js";
import { gcd, plus, quotient, times, wholeOf, wordsIn, type Whole } from "./whole.js";

const LARGE_PRIME = 1_073_741_789n;

type Union = readonly [common: Denominator, ours: Whole, theirs: Whole];

/** A denominator that remembers its dealings with others: a run meets few of them, and each very often. */
export class Denominator {
  products: Map<Whole, Denominator> | undefined;
  lastFactor: Whole = 1;
  lastProduct: Denominator = this;
  unions: Map<Denominator, Union> | undefined;
  readonly words: number;
  private fractions: Fractions | undefined;

  constructor(readonly value: Whole) {
    this.words = wordsIn(value);
  }

  fraction(numerator: Whole): Fraction {
    return (this.fractions ??= new Fractions(this.value)).of(numerator);
  }
}

/** An exact number that is not kept in lowest terms, since reducing at each step costs more than the step. */
export interface Weight {
  readonly over: Whole;
  readonly under: Denominator;
}

/** Arithmetic on the weights of one run. */
export class Weights {
  private readonly known = new Map<number, Denominator>();
  readonly zero = this.of(0);
  readonly one = this.of(1);

  of(over: Whole, under: Whole = 1): Weight {
    return { over, under: this.denominator(under) };
  }

  times(under: Denominator, factor: Whole): Denominator {
    if (factor === 1) return under;
    if (factor === under.lastFactor) return under.lastProduct;
    let product =
      under.words === 0 ? this.denominator(times(under.value, factor)) : under.products?.get(factor);
    if (!product)
      (under.products ??= new Map()).set(factor, (product = this.denominator(times(under.value, factor))));
    under.lastFactor = factor;
    return (under.lastProduct = product);
  }

  scaled({ over, under }: Weight, factor: Whole, divisor: Whole): Weight {
    return { over: times(over, factor), under: this.times(under, divisor) };
  }

  /** A multiple of both, and what each is multiplied by to make it. */
  union(left: Denominator, right: Denominator): Union {
    let union = (left.unions ??= new Map<Denominator, Union>()).get(right);
    if (!union) {
      const shared = gcd(left.value, right.value);
      const ours = quotient(right.value, shared);
      union = [this.denominator(times(left.value, ours)), ours, quotient(left.value, shared)];
      left.unions.set(right, union);
    }
    return union;
  }

  plus(left: Weight, right: Weight): Weight {
    if (left.under === right.under) return { over: plus(left.over, right.over), under: left.under };
    if (left.over === 0) return right;
    if (right.over === 0) return left;
    const union = this.union(left.under, right.under);
    return { over: plus(times(left.over, union[1]), times(right.over, union[2])), under: union[0] };
  }

  /** The same numbers with one denominator. */
  inProportion(all: readonly Weight[]): { ways: Whole[]; under: Whole } {
    let common = all[0]?.under ?? this.one.under;
    for (const { under } of all) if (under !== common) common = this.union(common, under)[0];
    const ways: Whole[] = [];
    for (const { over, under } of all)
      ways.push(under === common ? over : times(over, quotient(common.value, under.value)));
    return { ways, under: common.value };
  }

  private denominator(value: Whole): Denominator {
    // A Map tells long numbers apart by their lowest word, which for most powers of a die is 0.
    const key = typeof value === "number" ? value : -Number(value % LARGE_PRIME);
    let denominator = this.known.get(key);
    // One that is made twice is still right.
    if (denominator?.value !== value) this.known.set(key, (denominator = new Denominator(value)));
    return denominator;
  }
}

export function compareWeights(left: Weight, right: Weight): number {
  const [ours, theirs] = [times(left.over, right.under.value), times(right.over, left.under.value)];
  return ours < theirs ? -1 : ours > theirs ? 1 : 0;
}

export function asFraction({ over, under }: Weight): Fraction {
  return under.fraction(over);
}

export function termsOf(fraction: string): [over: Whole, under: Whole] {
  const [over = "0", under = "1"] = fraction.split("/");
  return [wholeOf(BigInt(over)), wholeOf(BigInt(under))];
}

/** The nearest floating-point number, for showing. The terms themselves may be far too large for one. */
export function toNumber(fraction: Fraction): number {
  const [over = "0", under = "1"] = fraction.split("/");
  const shift = 20 + Math.max(0, under.length - over.length);
  return Number(`${(BigInt(over) * 10n ** BigInt(shift)) / BigInt(under)}e-${shift}`);
}
