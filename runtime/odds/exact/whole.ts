// Whole numbers of any size. Most counts of ways fit a plain number, which is several times quicker than a bigint.

/** A number whenever it is safe as one, so that `===` compares two. */
export type Whole = number | bigint;

const SAFE = Number.MAX_SAFE_INTEGER;
export const INT32 = 2 ** 31 - 1;
const [MOST, LEAST] = [BigInt(SAFE), BigInt(-SAFE)];

export function wholeOf(value: bigint): Whole {
  return value <= MOST && value >= LEAST ? Number(value) : value;
}

const MOST_KEPT = 1024;
const KEPT: (bigint | undefined)[] = new Array<undefined>(2 * MOST_KEPT).fill(undefined);

/** Making a bigint of a number costs more than multiplying by it, so the usual ones are kept. */
export function longOf(value: Whole): bigint {
  if (typeof value === "bigint") return value;
  return value >= -MOST_KEPT && value < MOST_KEPT
    ? (KEPT[value + MOST_KEPT] ??= BigInt(value))
    : BigInt(value);
}

export function times(left: Whole, right: Whole): Whole {
  if (typeof left === "bigint") return typeof right === "bigint" ? left * right : scaled(left, right);
  if (typeof right === "bigint") return scaled(right, left);
  const product = left * right;
  return product <= SAFE && product >= -SAFE ? product : BigInt(left) * BigInt(right);
}

function scaled(large: bigint, factor: number): Whole {
  return factor === 1 ? large : factor === 0 ? 0 : large * longOf(factor);
}

export function plus(left: Whole, right: Whole): Whole {
  if (typeof left === "bigint") return right === 0 ? left : wholeOf(left + longOf(right));
  if (typeof right === "bigint") return left === 0 ? right : wholeOf(longOf(left) + right);
  const sum = left + right;
  return sum <= SAFE && sum >= -SAFE ? sum : BigInt(left) + BigInt(right);
}

export function minus(left: Whole, right: Whole): Whole {
  return plus(left, -right);
}

/** The divisor has to go in exactly. */
export function quotient(dividend: Whole, divisor: Whole): Whole {
  if (divisor === 1) return dividend;
  return typeof dividend === "number" && typeof divisor === "number"
    ? dividend / divisor
    : wholeOf(longOf(dividend) / longOf(divisor));
}

export function raised(base: Whole, exponent: number): Whole {
  let result: Whole = 1;
  for (let left = exponent; left > 0; left--) {
    result = times(result, base);
    if (typeof result === "bigint") return BigInt(base) ** BigInt(exponent);
  }
  return result;
}

export function smallGcd(left: number, right: number): number {
  let a = Math.abs(left);
  let b = Math.abs(right);
  for (let rest; b !== 0 && (a > INT32 || b > INT32); a = b, b = rest) rest = a % b;
  if (b === 0) return a;
  // The remainder of two 32-bit numbers is one instruction, and of larger ones a long loop.
  let c = a | 0;
  for (let d = b | 0, rest; d !== 0; c = d, d = rest) rest = (c % d) | 0;
  return c;
}

export function gcd(left: Whole, right: Whole): Whole {
  if (typeof left === "number" && typeof right === "number") return smallGcd(left, right);
  let a = BigInt(left < 0 ? -left : left);
  let b = BigInt(right < 0 ? -right : right);
  for (let rest; b > MOST; a = b, b = rest) rest = a % b;
  return b === 0n ? wholeOf(a) : smallGcd(Number(b), Number(a % b));
}

export function sumOf(wholes: readonly Whole[]): Whole {
  let sum = 0;
  let at = 0;
  for (
    let each;
    at < wholes.length && typeof (each = wholes[at]) === "number" && Math.abs(sum + each) <= SAFE;
    at++
  )
    sum += each;
  if (at === wholes.length) return sum;
  let long = BigInt(sum);
  for (; at < wholes.length; at++) long += longOf(wholes[at] as Whole);
  return wholeOf(long);
}

/** The same proportions in the smallest numbers. */
export function reduced(wholes: readonly Whole[]): readonly Whole[] {
  let common: Whole = 0;
  for (const whole of wholes) if ((common = gcd(whole, common)) === 1) return wholes;
  return wholes.map((whole) => quotient(whole, common));
}

/** About how many machine words long it is, or 0 for a plain number. */
export function wordsIn(whole: Whole): number {
  return typeof whole === "number" ? 0 : whole.toString(16).length / 16;
}
