import Exact from "fraction.js";
import type { Site } from "../errors.js";
import type { Fraction } from "../values/value.js";
import { divisionByZero, overflow } from "./numbers.js";

/** Enough for the exact chance of any roll within the limits, and small enough to stay quick. */
const MAX_DIGITS = 20_000;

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

export function fractionOf(numerator: bigint, denominator: bigint): Fraction {
  return new Exact(numerator, denominator).toFraction() as Fraction;
}

export function parseFraction(text: string): Fraction | undefined {
  const plain = text.trim().replace("−", "-");
  if (plain.length > MAX_DIGITS || !/^[-+]?\d+(\.\d+|\/\d*[1-9]\d*)?$/.test(plain)) return undefined;
  return new Exact(plain).toFraction() as Fraction;
}

export function toFraction(value: number): Fraction {
  return String(value) as Fraction;
}

export function divide(dividend: number, divisor: number, site: Site): Fraction {
  if (divisor === 0) throw divisionByZero(site);
  return fractionOf(BigInt(dividend), BigInt(divisor));
}

export function addFractions(left: Fraction, right: Fraction, site: Site): Fraction {
  return written(new Exact(left).add(right), site);
}

export function subtractFractions(left: Fraction, right: Fraction, site: Site): Fraction {
  return written(new Exact(left).sub(right), site);
}

export function multiplyFractions(left: Fraction, right: Fraction, site: Site): Fraction {
  return written(new Exact(left).mul(right), site);
}

export function divideFractions(left: Fraction, right: Fraction, site: Site): Fraction {
  if (right === "0") throw divisionByZero(site);
  return written(new Exact(left).div(right), site);
}

export function compareFractions(left: Fraction, right: Fraction): number {
  return new Exact(left).compare(right);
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
  return whole(new Exact(value).floor(), site);
}

export function roundUp(value: Fraction, site: Site): number {
  return whole(new Exact(value).ceil(), site);
}

/** Halves go away from zero. */
export function round(value: Fraction, site: Site): number {
  const exact = new Exact(value);
  return whole(exact.abs().round().mul(exact.s), site);
}
