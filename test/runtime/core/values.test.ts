import fc from "fast-check";
import { expect, test } from "vitest";
import * as dice from "../../../runtime/chance/primitives.js";
import { ownDie } from "../../../runtime/chance/index.js";
import { parseDice, showDice } from "../../../runtime/chance/notation.js";
import { parseLength, showLength } from "../../../runtime/core/notation/lengths.js";

test("any dice read back from their text", () => {
  const small = fc.integer({ min: -2, max: 3 });
  const faces = fc.option(fc.tuple(fc.integer({ min: 1, max: 3 }), fc.integer({ min: 2, max: 5 })));
  const die = fc.constantFrom(
    ...[4, 6, 10].map((sides) => dice.dice(1, sides)),
    dice.asDigits(dice.dice(2, 10)),
    ownDie({ called: "Dé_2", numbers: [-1, 2, 2, 5] }),
    ownDie({ called: "battle", numbers: [3, 2, 1], symbols: ["foot_1", "d6_bonus", "Flag"] }),
  );
  const group = fc
    .tuple(fc.nat(3), die, small, faces, faces, faces, fc.constantFrom(1, 20), fc.boolean())
    .map(([count, one, each, again, aside, open, most, failures]) => {
      const plain = dice.addToEach(dice.copies(one, count), each);
      const aimed = failures ? dice.rerollingFailures(plain) : plain;
      const exploded = open ? dice.exploding(aimed, ...open, most) : aimed;
      const rerolled = again ? dice.rerolling(exploded, ...again) : exploded;
      return aside ? dice.dropping(rerolled, ...aside) : rerolled;
    });
  const readsBack = (groups, keep, bonus) => {
    const all = dice.sumDice(groups);
    const value = dice.addBonus(keep === null ? all : dice.keeping(all, "lowest", keep), bonus);
    expect(parseDice(showDice(value))).toEqual(value);
  };
  fc.assert(
    fc.property(fc.array(group, { maxLength: 3 }), fc.option(fc.nat(2), { freq: 2 }), small, readsBack),
    { seed: 1, numRuns: 2000 },
  );
});

test("any length reads back from its text", () => {
  const units = fc.constantFrom(
    [],
    [{ name: "cm", micrometres: 10_000 }],
    [{ name: "paces", micrometres: 508 }],
  );
  fc.assert(
    fc.property(fc.integer(), units, (length, own) => parseLength(showLength(length, own), own) === length),
    { seed: 1, numRuns: 2000 },
  );
});

test.each([
  ["10cm", 100_000],
  ["10 CM", 100_000],
  ['4"', 101_600],
  ["4 in", 101_600],
  ["2,5 cm", 25_000],
  ["1,000 mm", undefined],
  ["4", undefined],
])("%s as typed", (text, micrometres) => expect(parseLength(text, [])).toBe(micrometres));
