import Fraction from "fraction.js";
import { describe, expect, test } from "vitest";
import { runExamples } from "../../../runtime/odds/examples.js";
import { inches, toNumber } from "../../../runtime/index.js";
import { Interpreter, sourceOf } from "../../../runtime/interpreter/interpreter.js";
import { OddsEngine } from "../../../runtime/odds/odds.js";
import { compile, typeErrors } from "../../support/modules.js";
import { holds, programAt, programOf, run, thrownBy } from "../../support/rules.js";

const engineOf = (program) => new OddsEngine(new Interpreter(sourceOf(program)));
const oddsOf = (text, options, ...operands) => engineOf(programOf(text)).odds("p", operands, options);
const chances = ({ outcomes }) =>
  Object.fromEntries(outcomes.map(({ value, probability }) => [value, probability]));

test("odds.grog is accepted as written, and its examples pass", () => {
  const results = runExamples(programAt("test/fixtures/odds.grog"));
  expect(results.map(({ failure }) => failure)).toEqual(Array(3).fill(undefined));
});

describe("numbers", () => {
  test("come in order, with at-least and the mean", () => {
    const { outcomes, mean } = oddsOf("procedure p() -> integer = roll 2d3 - 3");
    expect(outcomes.map(({ value, probability, atLeast }) => [value, probability, atLeast])).toEqual([
      [-1, "1/9", "1"],
      [0, "2/9", "8/9"],
      [1, "1/3", "2/3"],
      [2, "2/9", "1/3"],
      [3, "1/9", "1/9"],
    ]);
    expect(mean).toBe("1");
  });

  test("100d6 is exact to its ends", () => {
    const odds = oddsOf("procedure p() -> integer = roll 100d6");
    expect(odds.mean).toBe("350");
    expect(chances(odds)[600]).toBe(`1/${6n ** 100n}`);
    expect(chances(odds)[102]).toBe(new Fraction(5050n, 6n ** 100n).toFraction());
    expect(toNumber(chances(odds)[600])).toBeCloseTo(6 ** -100, 88);
  });

  test("the best 5 of 30d10 is 50 as often as five or more tens come up", () => {
    const choose = (n, k) => (k === 0n ? 1n : (choose(n - 1n, k - 1n) * n) / k);
    const fewer = [0n, 1n, 2n, 3n, 4n].reduce(
      (ways, tens) => ways + choose(30n, tens) * 9n ** (30n - tens),
      0n,
    );
    const expected = new Fraction(10n ** 30n - fewer, 10n ** 30n).toFraction();
    expect(chances(oddsOf("procedure p() -> integer = roll 30d10 keep highest 5"))[50]).toBe(expected);
    expect(
      chances(
        oddsOf("procedure p() -> integer {\nlet faces = pool 30d10\nreturn sum(first(faces, 5))\n}"),
      )[50],
    ).toBe(expected);
  });
});

describe("loops", () => {
  const RUIN =
    "procedure p(start: integer) -> boolean {\nlet at = start\nwhile at > 0 and at < 10 {\nat += if roll d3 > 1 then 1 else -1\n}\nreturn at is 10\n}";

  test("a true cycle gives the gambler's ruin formula", () => {
    // (1 - (1/2)^3) / (1 - (1/2)^10)
    expect(chances(oddsOf(RUIN, {}, 3)).true).toBe("896/1023");
  });

  test("a cycle through a record, and one through a rule that tries again", () => {
    const flips =
      "record Coin { up: boolean = yes }\nprocedure p() -> boolean {\nlet coin = Coin()\nwhile roll d2 is 1 {\ncoin.up = not coin.up\n}\nreturn coin.up\n}";
    // An even number of flips: 1/2 + 1/8 + 1/32 + ...
    expect(chances(oddsOf(flips)).true).toBe("2/3");
    const duel =
      "procedure p() -> boolean {\nlet margin = roll d6 + 1 - roll d6\nif margin is 0 {\nreturn p()\n}\nreturn margin > 0\n}";
    // Of 36 throws, 10 lose, 5 tie and 21 win.
    expect(oddsOf(duel)).toMatchObject({
      outcomes: [{ probability: "10/31" }, { probability: "21/31" }],
      failures: [],
    });
  });

  test.each([
    ["rolls for ever", "while roll d6 < 7 {\n}"],
    ["rolls nothing", "while true {\n}"],
    ["swings between states", "let up = yes\nwhile up or roll d2 > 0 {\nup = not up\n}"],
  ])("a loop that %s is reported as never ending", (_, loop) => {
    const odds = oddsOf(`procedure p() -> integer {\nif roll d6 is 1 {\n${loop}\n}\nreturn 1\n}`);
    expect(odds).toMatchObject({
      neverEnds: "1/6",
      outcomes: [{ value: 1, probability: "5/6" }],
      failures: [],
    });
  });
});

test("the chance of a rule failing is reported with its place", () => {
  const { failures, outcomes } = oddsOf(
    'procedure p() -> 1..4 {\nlet face = roll d6\nrequire face < 6 else "Too high."\nreturn face\n}',
  );
  expect(outcomes).toHaveLength(4);
  expect(
    failures.map(({ error, probability }) => [error.code, error.place.line, probability]).sort(),
  ).toEqual([
    ["out-of-range", 4, "1/6"],
    ["refused", 3, "1/6"],
  ]);
});

test("a rule that always calls itself too deep fails in the odds as it does in play", () => {
  const deep = "procedure p(n: integer) -> integer {\nif n is 0 {\nreturn roll d2\n}\nreturn p(n - 1)\n}";
  expect([199, 200].map((depth) => oddsOf(deep, {}, depth).failures.length)).toEqual([0, 1]);
  expect(run(programOf(deep), "p", { n: 199 }, { dice: [1] }).result).toBe(1);
  expect(thrownBy(() => run(programOf(deep), "p", { n: 200 })).code).toBe("limit");
});

test("past the budget it names the line where the states grew", () => {
  const growing =
    "procedure p() -> integer {\nlet total = roll d4\nwhile roll d6 > 1 {\ntotal += 1\n}\nreturn total\n}";
  expect(thrownBy(() => oddsOf(growing, { budget: 500 }))).toMatchObject({
    code: "over-budget",
    place: { line: 3 },
  });
  expect(thrownBy(() => oddsOf("procedure p() -> integer = roll 10000d10000"))).toMatchObject({
    code: "over-budget",
    place: { line: 1 },
  });
});

describe("decisions", () => {
  const luck = (options) =>
    engineOf(programAt("test/fixtures/choices.grog")).odds("push_your_luck", [], options);

  test("need a policy, and follow it", () => {
    expect(thrownBy(() => luck({})).code).toBe("missing-input");
    const gamble = 'procedure p() -> integer = if (ask "A" whether "Roll?") then roll d2 else 0';
    expect(chances(oddsOf(gamble, { answers: ["no"] }))).toEqual({ 0: "1" });
    expect(chances(oddsOf(gamble, { choose: "first" }))).toEqual({ 1: "1/2", 2: "1/2" });
    expect(chances(oddsOf(gamble, { choose: "random" }))).toEqual({ 0: "1/2", 1: "1/4", 2: "1/4" });
  });

  test("are made for the best, which is reported", () => {
    // With one roll left a score is worth 7/2, and with two 17/4: so keep 4 or more, or else 5 or more.
    const { best, mean } = luck({ maximise: (score) => score });
    expect([best.score, mean]).toEqual(["14/3", "14/3"]);
    const kept = (left) =>
      best.choices
        .filter(({ given, best: again }) => given.rounds_left === left && !again)
        .map(({ given }) => given.score);
    expect([kept(2), kept(1)]).toEqual([
      [5, 6],
      [4, 5, 6],
    ]);
    // The mirror image is 7 - 14/3, and a six in three rolls is 1 - (5/6)^3.
    expect(luck({ minimise: (score) => score }).best.score).toBe("7/3");
    expect(luck({ maximise: (score) => score === 6 }).best.score).toBe("91/216");
  });

  test("in a cycle, and never for an endless wait", () => {
    const again =
      'procedure p() -> integer {\nlet score = roll d6\nwhile ask "A" whether "Again?" {\nscore = roll d6\n}\nreturn score\n}';
    expect(oddsOf(again, { maximise: (score) => score })).toMatchObject({
      neverEnds: "0",
      best: { score: "6" },
    });
    expect(oddsOf(again, { minimise: (score) => score })).toMatchObject({
      neverEnds: "0",
      best: { score: "1" },
    });
  });

  test("say what the records held, and which answers nothing took", () => {
    const again =
      'record Gun { hits: 0..6 = 0 }\nprocedure p() -> integer {\nlet gun = Gun()\ngun.hits = roll d2\nreturn if (ask "A" whether "Again?") then roll d2 else gun.hits\n}';
    const { best, unusedAnswers } = oddsOf(again, { maximise: (hits) => hits, answers: ["yse"] });
    expect([
      best.choices.map(({ given, best: answer }) => [given["gun.hits"], answer]),
      unusedAnswers,
    ]).toEqual([
      [
        [1, true],
        [2, false],
      ],
      ["yse"],
    ]);
  });

  test("see the pool that has been rolled", () => {
    const call =
      'procedure p() -> boolean {\nlet faces = pool 2d6\nlet guess = ask "A" for one of 1..6\nreturn faces[1] is guess\n}';
    expect(oddsOf(call, { maximise: (right) => right }).best.score).toBe("1");
  });
});

describe("chance in an example", () => {
  const RULE =
    'procedure p() -> integer {\nlet face = roll d6\nrequire face < 6 else "Too high."\nreturn face\n}';

  test("leaves the waiting dice alone, and measures refusals", () =>
    holds("dice 2\nexpect chance(refused(p())) is 1/6\nexpect p() is 2", RULE));

  test("takes a refusal as part of any test", () =>
    holds(
      'expect chance(not refused(p())) is 5/6\nexpect chance(refusal(p()) is "Too high." and refused(p())) is 1/36',
      RULE,
    ));

  test("does not count a failure as a no", () => {
    const [{ failure }] = runExamples(programOf(`${RULE}\nexample "e" {\nexpect chance(p() > 3) is 1/3\n}`));
    expect(failure.message).toBe("With a chance of 1/6, this fails at main.grog:3: Too high.");
  });
});

test("a compiled module gives typed odds of any part of the final state, and leaves its arguments alone", async () => {
  const { load, folder } = await compile(programAt("across-a-deadly-field"));
  const [{ createUnit, createShot, createSituation }, { odds }] = [await load(), await load("odds")];
  const target = createUnit();
  const volley = (of) =>
    odds.fire(createUnit(), target, createShot({ distance: inches(4) }), createSituation(), { of });
  // 8 fire points and 2d6 give no check once in 36, and one at 5, 6 and 7 in 9, 5 and 21 of 36. In a check a 2 routs, a 3 shakes,
  // and 3, 7 and 12 other throws of 36 disorder. So of 1296, 35 rout, 70 are shaken, and 9·3 + 5·7 + 21·12 = 314 are disordered.
  expect(chances(volley(() => target.morale))).toEqual({
    good_order: "877/1296",
    disordered: "157/648",
    shaken: "35/648",
    routed: "35/1296",
  });
  // Two hits (1/36), then a natural 2.
  expect(volley(() => ({ figures: target.figures, morale: target.morale })).outcomes).toContainEqual({
    value: { figures: 6, morale: "routed" },
    probability: "1/1296",
  });
  expect(target).toEqual(createUnit());
  expect(typeErrors([`${folder}/odds.ts`])).toEqual([]);
});
