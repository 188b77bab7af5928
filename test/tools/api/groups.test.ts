import { expect, test } from "vitest";
import { grouped } from "../../../tools/api/studies/groups.js";

const evenly = (low, count) => ({
  sample: { trials: count, seed: 1 },
  outcomes: Array.from({ length: count }, (_, at) => ({
    value: low + at,
    probability: `1/${count}`,
    atLeast: `${count - at}/${count}`,
  })),
});

test("an estimate of many whole numbers is charted in round bands, on both sides of nought", () => {
  const bands = grouped(evenly(-7, 101), String, true);
  expect(bands.slice(0, 3)).toEqual([
    { label: "-10..-6", probability: "2/101", atLeast: "101/101" },
    { label: "-5..-1", probability: "5/101", atLeast: "99/101" },
    { label: "0..4", probability: "5/101", atLeast: "94/101" },
  ]);
  expect(bands.at(-1)).toEqual({ label: "90..94", probability: "4/101", atLeast: "4/101" });
});

test("few outcomes, and those that are not whole numbers, keep a bar each", () => {
  expect(grouped(evenly(1, 60), String, true)).toHaveLength(60);
  expect(grouped(evenly(1, 101), String, false)).toHaveLength(101);
});
