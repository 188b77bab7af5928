// How long the refusals take with the default budget, and in how much memory, is measured by `npm run bench:limits`.
import { expect, test } from "vitest";
import { Interpreter, sourceOf } from "../../../runtime/interpreter/interpreter.js";
import { OddsEngine } from "../../../runtime/odds/index.js";
import { programAt, programOf, thrownBy } from "../../support/rules.js";
import { VAST, VAST_FILE, VAST_TEXT } from "../../support/vast.js";

const engineFor = (program) => new OddsEngine(new Interpreter(sourceOf(program)));
const vast = engineFor(programAt(VAST_FILE));

test.each(VAST)("$name is put down to its cause", ({ name, isBestPlay }) => {
  const options = { budget: 3_000, ...(isBestPlay && { minimise: (result) => result }) };
  const { code, place } = thrownBy(() => vast.odds(name, name === "again" ? [0] : [], options));
  expect(code).toBe("over-budget");
  expect(VAST_TEXT.split("\n")[place.line - 1]).toMatch(/# cause$/);
});

test.each(["top_half", "reversed_pool", "vast_pool"])("%s is refused before the work is begun", (name) => {
  const shares = [];
  thrownBy(() => vast.odds(name, [], { onProgress: (used) => shares.push(used) }));
  expect(Math.max(0, ...shares)).toBeLessThan(0.01);
});

test.each([
  // Four dice of six faces fall in 9 choose 5 ways.
  ["-> list of integer = reverse(pool 4d6)", 126],
  ["-> list of integer = reverse(pool 9d6 keep highest 4)", 126],
  ["-> integer = roll 20d10 keep highest 8", 73],
])("p() %s is not refused on sight with a budget that it just fits", (rule, outcomes) => {
  const engine = engineFor(programOf(`procedure p() ${rule}`));
  let used = 0;
  engine.odds("p", [], { budget: 1_000, onProgress: (share) => (used = share) });
  // Progress is told in steps, and so may be a little behind.
  expect(engine.odds("p", [], { budget: used * 1_000 + 130 }).outcomes).toHaveLength(outcomes);
});

test("long fractions are refused before they are worked out, and only if they would not fit", () => {
  const engine = engineFor(
    programOf(
      "procedure p() -> boolean {\nlet n = 0\nrepeat 3000 {\nn = remainder(n + roll d7, 2)\n}\nreturn n is 0\n}",
    ),
  );
  let used = 0;
  const onProgress = (share) => (used = share);
  // The difference between the two chances is multiplied by -1/7 at each roll.
  const under = 7n ** 3000n;
  const even = `${(under + 1n) / 2n}/${under}`;
  expect(engine.odds("p", [], { budget: 100_000, onProgress }).outcomes[1].probability).toBe(even);
  const needed = used * 100_000;
  expect(engine.odds("p", [], { budget: needed + 200 }).outcomes[1].probability).toBe(even);
  expect(thrownBy(() => engine.odds("p", [], { budget: needed * 0.9, onProgress })).code).toBe("over-budget");
  expect(used).toBeLessThan(0.8);
});

test("progress rises, and what it throws stops the work and puts the records back", () => {
  const engine = engineFor(
    programOf(
      "record Tally { total: integer = 0 }\nprocedure p(tally: Tally) {\nwhile roll d6 > 1 {\ntally.total += 1\n}\n}",
    ),
  );
  const [tally, shares, enough] = [{ total: 7 }, [], new Error("Enough.")];
  const onProgress = (used) => {
    shares.push(used);
    if (used > 0.02) throw enough;
  };
  expect(thrownBy(() => engine.odds("p", [tally], { of: () => tally.total, onProgress }))).toBe(enough);
  expect(shares.length).toBeGreaterThan(10);
  expect(shares).toEqual(shares.toSorted((a, b) => a - b));
  expect(tally).toEqual({ total: 7 });
});
