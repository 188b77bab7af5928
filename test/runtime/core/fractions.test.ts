import Exact from "fraction.js";
import { expect, test } from "vitest";
import * as ours from "../../../runtime/core/primitives/fractions.js";

const VALUES = ["0", "1", "-1", "6", "-4", "1/2", "-1/2", "5/6", "-7/12", "9/4", "1/1000000007"].concat(
  new Exact(-2, 3).pow(41).toFraction(),
  new Exact(15, 14).pow(30).toFraction(),
);

test("arithmetic gives the lowest terms that fraction.js does", () => {
  for (const left of VALUES)
    for (const right of VALUES) {
      const exact = new Exact(left);
      expect(ours.addFractions(left, right, "")).toBe(exact.add(right).toFraction());
      expect(ours.subtractFractions(left, right, "")).toBe(exact.sub(right).toFraction());
      expect(ours.multiplyFractions(left, right, "")).toBe(exact.mul(right).toFraction());
      expect(ours.compareFractions(left, right)).toBe(exact.compare(right));
      if (right !== "0") expect(ours.divideFractions(left, right, "")).toBe(exact.div(right).toFraction());
    }
});
