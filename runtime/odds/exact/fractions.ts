import type { Fraction } from "../../core/data/value.js";
import { gcd, INT32, quotient, smallGcd, times, type Whole } from "./whole.js";

/** Each with its largest power that is a 32-bit number. */
const SMALL_PRIMES = new Map(
  [2, 3, 5, 7, 11, 13].map((prime) => [prime, prime ** Math.floor(Math.log(INT32) / Math.log(prime))]),
);
const SAFE_BITS = 52;

/** All the factors of one small prime in a denominator. */
interface PrimePart {
  readonly prime: number;
  readonly whole: Whole;
  /** As many of them as it has room for in a plain number that it shares with the other primes. */
  chunk: number;
}

/** The greatest power of the prime that divides both, for a `most` that is itself a power of it. */
function powerIn(value: number, prime: number, most: number): number {
  let power = 1;
  while (power < most && Math.floor(value / (power * prime)) * power * prime === value) power *= prime;
  return power;
}

function wholePowerIn(value: Whole, prime: number): Whole {
  const largest = SMALL_PRIMES.get(prime) as number;
  let whole: Whole = 1;
  for (let rest = value, found = largest; found === largest; rest = quotient(rest, found)) {
    found = powerIn(typeof rest === "number" ? rest : Number(rest % BigInt(largest)), prime, largest);
    whole = times(whole, found);
  }
  return whole;
}

function withoutTwosAndThrees(value: number): number {
  let rest = (value / (value & -value)) | 0;
  while (rest > 1 && rest % 3 === 0) rest = (rest / 3) | 0;
  return rest;
}

const BILLION = 1e9;

/** A large number is written as floating point, which takes far longer than its two halves. */
function digitsOf(whole: Whole): string {
  if (typeof whole === "bigint" || whole < BILLION) return `${whole}`;
  const rough = Math.floor(whole / BILLION);
  const billions = rough * BILLION > whole ? rough - 1 : rough;
  const units = (whole - billions * BILLION) | 0;
  return `${billions | 0}${units < BILLION / 10 ? `${units}`.padStart(9, "0") : units}`;
}

/** Writes fractions of one denominator in lowest terms. Dice give denominators made of small primes, and trying those is far quicker than Euclid's method. */
export class Fractions {
  private readonly parts: PrimePart[] = [];
  private readonly rest: Whole;
  /** The product of the chunks, so that one long division serves all the primes. */
  private readonly modulus: bigint | undefined;
  /** What a small denominator has besides the factors of a d6. */
  private readonly beyondSixes: number = 1;
  private unreduced: string | undefined;
  private bottoms: Map<Whole, string> | undefined;

  constructor(private readonly under: Whole) {
    this.rest = under;
    if (under <= INT32) {
      this.beyondSixes = withoutTwosAndThrees(Number(under));
      return;
    }
    for (const prime of SMALL_PRIMES.keys()) {
      if (this.rest === 1) break;
      const whole = wholePowerIn(this.rest, prime);
      if (whole === 1) continue;
      this.parts.push({ prime, whole, chunk: Number(whole) });
      this.rest = quotient(this.rest, whole);
    }
    if (typeof under === "number") return;
    let modulus = 1;
    for (const part of this.parts) {
      const most = part.prime ** Math.floor(SAFE_BITS / this.parts.length / Math.log2(part.prime));
      modulus *= part.chunk = Math.min(part.chunk, most);
    }
    this.modulus = BigInt(modulus);
  }

  of(over: Whole): Fraction {
    const { under } = this;
    if (over === 0) return "0";
    if (typeof over === "number" && typeof under === "number" && under <= INT32 && Math.abs(over) <= INT32)
      return this.small(over | 0, under | 0);
    const common = this.sharedWith(over);
    let bottom = (this.bottoms ??= new Map<Whole, string>()).get(common);
    if (bottom === undefined)
      this.bottoms.set(common, (bottom = common === under ? "" : `/${digitsOf(quotient(under, common))}`));
    return (digitsOf(quotient(over, common)) + bottom) as Fraction;
  }

  private small(over: number, under: number): Fraction {
    const twos = 31 - Math.clz32((over | under) & -(over | under));
    let top = over >> twos;
    let bottom = under >> twos;
    let threes = 0;
    for (; top % 3 === 0 && bottom % 3 === 0; bottom = (bottom / 3) | 0, threes++) top = (top / 3) | 0;
    const common = this.beyondSixes === 1 ? 1 : smallGcd(top, this.beyondSixes);
    if (common === bottom) return `${top / common}` as Fraction;
    if (common > 1) return `${top / common}/${bottom / common}` as Fraction;
    return (top + (twos + threes > 0 ? `/${bottom}` : (this.unreduced ??= `/${bottom}`))) as Fraction;
  }

  private sharedWith(over: Whole): Whole {
    let common = this.rest === 1 ? 1 : gcd(over, this.rest);
    const low = typeof over === "number" ? over : Number(over % (this.modulus ?? BigInt(this.under)));
    for (const { prime, whole, chunk } of this.parts) {
      let found: Whole = powerIn(low, prime, chunk);
      if (found === chunk && chunk !== whole) found = wholePowerIn(over, prime);
      common = times(common, found < whole ? found : whole);
    }
    return common;
  }
}
