import type { Fraction } from "../../core/data/value.js";

export function gcd(left: bigint, right: bigint): bigint {
  let [a, b] = [left < 0n ? -left : left, right < 0n ? -right : right];
  while (b !== 0n) [a, b] = [b, a % b];
  return a;
}

const SMALL_PRIMES = [2n, 3n, 5n, 7n, 11n, 13n];

const SAFE = BigInt(Number.MAX_SAFE_INTEGER);

interface Factors {
  readonly primes: readonly { prime: bigint; times: number }[];
  readonly rest: bigint;
}

function smallFraction(over: number, under: number): Fraction {
  let common = under;
  for (let rest = over, next; rest !== 0; common = rest, rest = next) next = common % rest;
  return (common === under ? `${over / common}` : `${over / common}/${under / common}`) as Fraction;
}

/** A denominator that remembers its dealings with others: a run meets few of them, and each very often. */
class Denominator {
  readonly products = new Map<bigint, Denominator>();
  readonly unions = new Map<Denominator, readonly [common: Denominator, ours: bigint, theirs: bigint]>();
  /** About how many machine words long it is. */
  readonly words: number;
  private factors: Factors | undefined;
  private readonly texts = new Map<bigint, string>();
  private readonly small: number | undefined;

  constructor(readonly value: bigint) {
    this.small = value <= SAFE ? Number(value) : undefined;
    this.words = this.small === undefined ? value.toString(16).length / 16 : 0;
  }

  fraction(numerator: bigint): Fraction {
    if (numerator === 0n) return "0";
    if (this.small !== undefined && numerator <= SAFE && numerator > 0n)
      return smallFraction(Number(numerator), this.small);
    // Dice give denominators made of small primes, and dividing those out is far quicker than Euclid's method.
    const { primes, rest } = (this.factors ??= this.factorise());
    let common = rest === 1n ? 1n : gcd(numerator, rest);
    let top = common === 1n ? numerator : numerator / common;
    for (const { prime, times } of primes) {
      for (let left = times; left > 0 && top % prime === 0n; left--) {
        top /= prime;
        common *= prime;
      }
    }
    let bottom = this.texts.get(common);
    if (bottom === undefined)
      this.texts.set(common, (bottom = common === this.value ? "" : `/${this.value / common}`));
    return `${top}${bottom}` as Fraction;
  }

  private factorise(): Factors {
    let rest = this.value;
    const primes = SMALL_PRIMES.map((prime) => {
      let times = 0;
      for (const step of [16, 1]) {
        for (const power = prime ** BigInt(step); rest % power === 0n; times += step) rest /= power;
      }
      return { prime, times };
    });
    return { primes, rest };
  }
}

/** An exact number that is not kept in lowest terms, since reducing at each step costs more than the step. */
export interface Weight {
  readonly over: bigint;
  readonly under: Denominator;
}

/** Arithmetic on the weights of one run. */
export class Weights {
  private readonly known = new Map<bigint, Denominator>();
  readonly zero = this.of(0n);
  readonly one = this.of(1n);

  of(over: bigint, under = 1n): Weight {
    return { over, under: this.denominator(under) };
  }

  times(under: Denominator, factor: bigint): Denominator {
    let product = under.products.get(factor);
    if (!product) under.products.set(factor, (product = this.denominator(under.value * factor)));
    return product;
  }

  scaled({ over, under }: Weight, times: bigint, dividedBy: bigint): Weight {
    return { over: over * times, under: this.times(under, dividedBy) };
  }

  plus(left: Weight, right: Weight): Weight {
    if (left.under === right.under) return { over: left.over + right.over, under: left.under };
    if (left.over === 0n) return right;
    if (right.over === 0n) return left;
    let union = left.under.unions.get(right.under);
    if (!union) {
      const shared = gcd(left.under.value, right.under.value);
      const ours = right.under.value / shared;
      union = [this.denominator(left.under.value * ours), ours, left.under.value / shared];
      left.under.unions.set(right.under, union);
    }
    return { over: left.over * union[1] + right.over * union[2], under: union[0] };
  }

  private denominator(value: bigint): Denominator {
    let denominator = this.known.get(value);
    if (!denominator) this.known.set(value, (denominator = new Denominator(value)));
    return denominator;
  }
}

export function compareWeights(left: Weight, right: Weight): number {
  const difference = left.over * right.under.value - right.over * left.under.value;
  return difference < 0n ? -1 : difference > 0n ? 1 : 0;
}

export function asFraction({ over, under }: Weight): Fraction {
  return under.fraction(over);
}

export function termsOf(fraction: string): [over: bigint, under: bigint] {
  const [over = "0", under = "1"] = fraction.split("/");
  return [BigInt(over), BigInt(under)];
}

/** The nearest floating-point number, for showing. The terms themselves may be far too large for one. */
export function toNumber(fraction: Fraction): number {
  const [over, under] = termsOf(fraction);
  const shift = 20 + Math.max(0, String(under).length - String(over).length);
  return Number(`${(over * 10n ** BigInt(shift)) / under}e-${shift}`);
}
