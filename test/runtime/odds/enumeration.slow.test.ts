import { expect, test } from "vitest";
import { agree } from "../../support/enumeration.js";
import { generatePools } from "../../support/generate-pools.js";
import { GENERATORS } from "../../support/generate-specials.js";
import { programOf } from "../../support/rules.js";

const RULESETS = Number(process.env.GENERATED_RULESETS ?? 25);
const FIRST_SEED = Number(process.env.FIRST_SEED ?? 1);

test.each([...GENERATORS, ["generated pools and loops", generatePools]])(
  "the odds of %s equal an enumeration of the interpreter",
  (_, generate) => {
    let uncertain = 0;
    for (let seed = FIRST_SEED; seed < FIRST_SEED + RULESETS; seed++) {
      const { text, rules, argumentsFor } = generate(seed, 12, { rolls: 3 });
      const program = programOf(text);
      for (const [index, name] of rules.entries()) {
        for (const draw of [1, 2, 3])
          if (agree(program, name, argumentsFor(seed * 1000 + index * 10 + draw), draw === 3) > 1)
            uncertain++;
      }
    }
    expect(uncertain).toBeGreaterThan(RULESETS * 6);
  },
);

const POOLS = [
  "3d4",
  "2d4 + 2d3 each +1",
  "4d3 keep highest 2",
  "(2d4 + d6) keep lowest 2",
  "3d4 dropping 1",
  "(2d3 + d4) rerolling 1 dropping 3 keep highest 2",
  "2d2 dropping 1..2",
  "(0)d6",
  "2d2 exploding 2 up to 2",
  "(d3 exploding 1 up to 2 + d2) keep lowest 2",
  "2d2 exploding 1..2 up to 1",
];

const READINGS = [
  "let total = 0\nlet faces = pool DICE\nfor score in faces {\ntotal = 3 * total + (if score is 3 then 2 else if score <= 1 then 1 else 0)\n}\nreturn total",
  "let total = 0\nfor score in pool DICE {\ntotal = 2 * total + (if score > 2 then roll d2 else 0)\n}\nreturn total",
  "let faces = pool DICE\nlet total = 0\nfor score in faces {\nif score < 2 {\nstop\n}\ntotal += score\n}\nreturn total",
  "let faces = pool DICE\nlet total = 0\nrepeat 2 {\nfor score in faces {\ntotal += score\n}\n}\nreturn total",
  "let faces = pool DICE\nreturn faces[2] * 100 + count(faces) * 10 + sum(faces)",
  "let faces = pool DICE\nreturn count(faces) * 100 + sum(first(faces, 2)) + (first(faces) otherwise 7)",
  "let faces = pool DICE\nreturn sum(face + roll d2 for face in faces sorted by roll d2) + faces[roll d2 - 1]",
  "return roll DICE * 10 + roll DICE needing 3+",
];

test.each(POOLS)("a pool of %s has the same odds however it is read", (dice) => {
  for (const reading of READINGS) {
    const program = programOf(`procedure read() -> integer {\n${reading.replaceAll("DICE", `(${dice})`)}\n}`);
    expect(agree(program, "read", {}, false, Infinity), reading).toBeGreaterThan(0);
  }
});

test("re-rolls combined with an effect on a natural 6 do not drift from play", () => {
  const program = programOf(`
    procedure attack() -> integer {
      let faces = pool 2d6 rerolling at most 2
      let extra = count(face in faces where face is 6)
      return count(face in faces where face >= 4) + roll (extra)d6 needing 4+
    }`);
  // From no hits to four: two sixes, and a hit with each of their extra dice.
  expect(agree(program, "attack", {})).toBe(5);
});
