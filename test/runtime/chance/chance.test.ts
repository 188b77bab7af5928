import { expect, test } from "vitest";
import { drawAll, lastOutcomes } from "../../../runtime/chance/chance.js";
import { diceOf } from "../../../runtime/chance/notation.js";
import { boundsOfTotal, chanceOf } from "../../../runtime/chance/numbered-die.js";

const dieOf = (text) => chanceOf(diceOf(text).groups[0]);

test("the odds of a die follow it through its re-roll", () => {
  const weights = {};
  for (const { shown, weight } of lastOutcomes(dieOf("d4 rerolling 1..2 dropping 2..3"), "")) {
    const end = shown.setAside ?? shown.score;
    weights[end] = (weights[end] ?? 0) + weight;
  }
  expect(weights).toEqual({ 1: 2, dropped: 8, 4: 6 });
});

test("dice are drawn together, and then their re-rolls, each only once", () => {
  const [faces, asked] = [[1, 5, 1, 1, 6], []];
  const inputs = { die: (_, left) => (asked.push(left), faces.shift()) };
  const drawn = drawAll(new Array(3).fill(dieOf("d6 rerolling 1")), inputs, "");
  expect(asked).toEqual([3, 2, 1, 2, 1]);
  expect(drawn.map(({ score, setAside }) => setAside ?? score)).toEqual(["rerolled", 5, "rerolled", 1, 6]);
});

test("the bounds of a total allow for dice that do not count", () => {
  expect(boundsOfTotal(diceOf("2d6+1"))).toEqual([1, 13]);
  expect(boundsOfTotal(diceOf("3xd6-2 keep highest 1"))).toEqual([-3, 12]);
});
