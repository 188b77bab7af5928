import { inCode, said } from "../data/phrase.js";
import type { Site } from "../data/places.js";
import { RuleError } from "../errors/errors.js";

export function overflow(site: Site): RuleError {
  return new RuleError(
    "overflow",
    said`A number went beyond ±${Number.MAX_SAFE_INTEGER}, the largest allowed.`,
    site,
  );
}

export function divisionByZero(site: Site): RuleError {
  return new RuleError("division-by-zero", said`A number was divided by zero.`, site);
}

function checked(value: number, site: Site): number {
  if (Math.abs(value) <= Number.MAX_SAFE_INTEGER) return value;
  throw overflow(site);
}

export function add(left: number, right: number, site: Site): number {
  return checked(left + right, site);
}

export function subtract(left: number, right: number, site: Site): number {
  return checked(left - right, site);
}

/** Adding zero turns JavaScript's -0 into 0, here and below. */
export function multiply(left: number, right: number, site: Site): number {
  return checked(left * right + 0, site);
}

export function negate(value: number): number {
  return 0 - value;
}

/** A floating-point quotient of a small number is never rounded onto a whole one. For a large one, the remainder is exact. */
export function divideDown(dividend: number, divisor: number, site: Site): number {
  if (divisor > 0 && (dividend | 0) === dividend) return Math.floor(dividend / divisor) | 0;
  if (divisor === 0) throw divisionByZero(site);
  const rest = dividend % divisor;
  const quotient = (dividend - rest) / divisor;
  return (rest !== 0 && rest < 0 !== divisor < 0 ? quotient - 1 : quotient) + 0;
}

export function divideUp(dividend: number, divisor: number, site: Site): number {
  if (divisor > 0 && (dividend | 0) === dividend) return Math.ceil(dividend / divisor) | 0;
  return 0 - divideDown(0 - dividend, divisor, site);
}

/** Halves go away from zero. */
export function divideNearest(dividend: number, divisor: number, site: Site): number {
  if (divisor === 0) throw divisionByZero(site);
  const rest = dividend % divisor;
  const away = 2 * Math.abs(rest) >= Math.abs(divisor) ? Math.sign(rest) * Math.sign(divisor) : 0;
  return (dividend - rest) / divisor + away + 0;
}

/** Goes with `divideDown`, so it has the divisor's sign. */
export function remainder(dividend: number, divisor: number, site: Site): number {
  if (divisor === 0) throw divisionByZero(site);
  const rest = dividend % divisor;
  return (rest !== 0 && rest < 0 !== divisor < 0 ? rest + divisor : rest) + 0;
}

export const min = (left: number, right: number): number => Math.min(left, right);
export const max = (left: number, right: number): number => Math.max(left, right);
export const abs = (value: number): number => Math.abs(value);

export const below = (left: number, right: number): boolean => left < right;
export const atMost = (left: number, right: number): boolean => left <= right;
export const above = (left: number, right: number): boolean => left > right;
export const atLeast = (left: number, right: number): boolean => left >= right;

/** Guards a store into a field, a parameter or a result whose type is a range. */
export function within(value: number, low: number, high: number | null, what: string, site: Site): number {
  if (value >= low && (high === null || value <= high)) return value;
  throw outOfRange(value, low, high, what, site);
}

/** Errors are made apart, so that the checks stay small enough to be inlined. */
function outOfRange(value: number, low: number, high: number | null, what: string, site: Site): RuleError {
  const range = high === null ? said`${low} or more` : said`from ${low} to ${high}`;
  return new RuleError("out-of-range", said`${inCode(what)} must be ${range}, but would be ${value}.`, site);
}
