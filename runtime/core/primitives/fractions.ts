import Exact from "fraction.js";
import type { Site } from "../data/places.js";
import type { Fraction } from "../data/value.js";
import { spend } from "../errors/meter.js";
import { NUMERAL, plainSigns, termsOfNumeral } from "../notation/numerals.js";
import { divisionByZero, overflow } from "./numbers.js";

/** Enough for the exact chance of any roll within the limits, and small enough to stay quick. */
const MAX_DIGITS = 20_000;

/** Reducing to lowest terms takes time with the square of the digits, those of the other operand included. */
function exact(value: Fraction, other = ""): Exact {
  const digits = value.length + other.length;
  spend(100 + 10 * digits + ((digits * digits) >> 6));
  return new Exact(value);
}

function written(value: Exact, site: Site): Fraction {
  const text = value.toFraction();
  if (text.length > MAX_DIGITS) throw overflow(site);
  return text as Fraction;
}

function whole(value: Exact, site: Site): number {
  const number = Number(value.s * value.n);
  if (!Number.isSafeInteger(number)) throw overflow(site);
  return number;
}

/** The denominator is not 0. Reading input needs only this, and fraction.js would add 2 KB gzipped to every bundle. */
export function fractionOf(numerator: bigint, denominator: bigint): Fraction {
  let common = denominator;
  for (let rest = numerator % common; rest !== 0n;) [common, rest] = [rest, common % rest];
  if (common < 0n !== denominator < 0n) common = -common;
  const over = numerator / common;
  return common === denominator ? `${over}` : `${over}/${denominator / common}`;
}

const FRACTION = new RegExp(`^([-+]?) ?(${NUMERAL})$`);

export function parseFraction(text: string): Fraction | undefined {
  const [, sign, numeral] = (text.length <= MAX_DIGITS && FRACTION.exec(plainSigns(text))) || [];
  if (!numeral) return undefined;
  const [over, under] = termsOfNumeral(numeral);
  return fractionOf(sign === "-" ? -over : over, under);
}

export function toFraction(value: number): Fraction {
  return String(value) as Fraction;
}

export function divide(dividend: number, divisor: number, site: Site): Fraction {
  if (divisor === 0) throw divisionByZero(site);
  spend(100);
  return fractionOf(BigInt(dividend), BigInt(divisor));
}

export function addFractions(left: Fraction, right: Fraction, site: Site): Fraction {
  return written(exact(left, right).add(right), site);
}

export function subtractFractions(left: Fraction, right: Fraction, site: Site): Fraction {
  return written(exact(left, right).sub(right), site);
}

export function multiplyFractions(left: Fraction, right: Fraction, site: Site): Fraction {
  return written(exact(left, right).mul(right), site);
}

export function divideFractions(left: Fraction, right: Fraction, site: Site): Fraction {
  if (right === "0") throw divisionByZero(site);
  return written(exact(left, right).div(right), site);
}

export function compareFractions(left: Fraction, right: Fraction): number {
  return exact(left, right).compare(right);
}

export function minFraction(left: Fraction, right: Fraction): Fraction {
  return compareFractions(left, right) <= 0 ? left : right;
}

export function maxFraction(left: Fraction, right: Fraction): Fraction {
  return compareFractions(left, right) >= 0 ? left : right;
}

export function absFraction(value: Fraction): Fraction {
  return value.replace("-", "") as Fraction;
}

export function roundDown(value: Fraction, site: Site): number {
  return whole(exact(value).floor(), site);
}

export function roundUp(value: Fraction, site: Site): number {
  return whole(exact(value).ceil(), site);
}

/** Halves go away from zero. */
export function round(value: Fraction, site: Site): number {
  const number = exact(value);
  return whole(number.abs().round().mul(number.s), site);
}
