import Fraction from "fraction.js";
import { expect, test } from "vitest";
import { Fractions } from "../../../runtime/odds/exact/fractions.js";
import { Key, KeyTable } from "../../../runtime/odds/exact/keys.js";
import { wholeOf } from "../../../runtime/odds/exact/whole.js";

const FACTORS = [1n, 2n, 9n, 35n, 17n, 6n ** 5n, 2n ** 30n, 10n ** 9n, 6n ** 19n, 6n ** 40n, 1009n ** 7n];
const PRODUCTS = FACTORS.flatMap((one) => FACTORS.map((other) => one * other));

test("fractions of every size are in lowest terms, as fraction.js has them", () => {
  for (const under of PRODUCTS) {
    const fractions = new Fractions(wholeOf(under));
    const overs = [0n, ...PRODUCTS, ...FACTORS.map((factor) => -factor)];
    expect(overs.map((over) => fractions.of(wholeOf(over)))).toEqual(
      overs.map((over) => new Fraction(over, under).toFraction()),
    );
  }
});

test.each([1e9, 1e9 + 7, 3e15 + 1, 9_007_198_999_999_999, 2 ** 53 - 1])("%d keeps its digits", (whole) => {
  expect(new Fractions(2n ** 60n + 33n).of(whole)).toBe(
    new Fraction(BigInt(whole), 2n ** 60n + 33n).toFraction(),
  );
});

test("keys differ wherever their numbers do, however large", () => {
  const numbers = [0, 1, -1, 0.5, 2 ** 26 - 1, 2 ** 26, -(2 ** 26), 2 ** 28, 2 ** 32, 2 ** 53 - 1, -Infinity];
  const [key, table] = [new Key(), new KeyTable()];
  const pairs = numbers.flatMap((one) => numbers.map((other) => [one, other]));
  const found = (pair) => {
    key.length = 0;
    for (const part of pair) key.add(part);
    return table.get(key) ?? table.add(key, pair);
  };
  expect(pairs.map(found)).toEqual(pairs);
  expect(pairs.map((pair) => found([...pair]) === pair)).not.toContain(false);
});
