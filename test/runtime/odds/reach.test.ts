import { expect, test } from "vitest";
import { Interpreter, sourceOf } from "../../../runtime/interpreter/interpreter.js";
import { OddsEngine, runExamples, toNumber } from "../../../runtime/odds/index.js";
import { assertSameChances, POOLS } from "../../support/pools-by-hand.js";
import { programAt } from "../../support/rules.js";

const engineAt = (path) => new OddsEngine(new Interpreter(sourceOf(programAt(path))));

test("opposed pools, and two counts of one pool, are within the budget", () => {
  const results = runExamples(programAt("test/fixtures/slow-pools.grog"));
  expect(results.map(({ failure }) => failure)).toEqual([undefined, undefined]);
});

const pools = engineAt("test/bench/pools.grog");

test.each(Object.entries(POOLS))(
  "%s is within the budget, and as worked out by hand",
  (name, { rule, given, byHand }) => {
    assertSameChances(pools.odds(rule, given).outcomes, byHand(), toNumber, name);
  },
);

test("every spelling of a rule has the same odds", () => {
  const program = programAt("test/bench/spellings.grog");
  const engine = new OddsEngine(new Interpreter(sourceOf(program)));
  const names = program.rules
    .map(({ heading }) => heading.name)
    .filter((name) => /^[a-z]+_[a-z]+$/.test(name));
  expect(names).toHaveLength(28);
  for (const name of names) {
    const first = names.find((other) => other.startsWith(name.split("_")[0]));
    expect(engine.odds(name, [12]), name).toEqual(engine.odds(first, [12]));
  }
});
