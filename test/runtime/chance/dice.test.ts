import { describe, expect, test } from "vitest";
import { meanOf } from "../../../runtime/chance/mean.js";
import { diceOf, parseDice, showDice } from "../../../runtime/chance/notation.js";
import { describeAt } from "../../../runtime/explain/describe.js";
import { Interpreter, sourceOf } from "../../../runtime/interpreter/index.js";
import { OddsEngine, toNumber } from "../../../runtime/odds/index.js";
import { runExamples } from "../../../runtime/odds/examples.js";
import { agree } from "../../support/enumeration.js";
import { check, holds, programAt, programOf, run, thrownBy } from "../../support/rules.js";

const DICE = `
kind Symbol = foot, horse, guns, flag, sabres
ladder Result = critical, hit, miss
die battle_die = foot, foot, horse, guns, flag, sabres
die lancers = horse, horse, sabres
die attack_die = critical, hit, miss, miss
die average_die = 2, 3, 3, 4, 4, 5
die fate = -1, 0, 1
die evens = 0, 2, 4
words fr {
  battle_die "dé de combat"
  flag "drapeau"
}
`;

const typeOf = (body) =>
  / is |[<>]=/.test(body) ? "boolean" : /^pool/.test(body) ? "list of Symbol" : "integer";
const ruleOf = (body, parameters = "") =>
  programOf(`${DICE}\nprocedure it(${parameters}) -> ${typeOf(body)} = ${body}`);
const oddsOf = (body) => new OddsEngine(new Interpreter(sourceOf(ruleOf(body)))).odds("it", []);

test("the examples of every sort of chance hold", () => {
  const failures = runExamples(programAt("test/fixtures/chance.grog")).map(({ failure }) => failure?.message);
  expect(failures).toEqual(Array(5).fill(undefined));
});

describe("what is thrown", () => {
  test.each([
    ["5, 2", "roll 2 average_die is 7"],
    ["-1, 1, 0, -1", "roll 3 fate rerolling (-1) is 0"],
    ["sabres, foot, horse", "pool (1 + 2) battle_die is [foot, horse, sabres]"],
    ["flag", "roll battle_die is flag"],
    ["flag, horse, sabres", "pool (battle_die + 2 lancers) is [horse, flag, sabres]"],
    ["flag, foot, flag", "roll 2 battle_die rerolling flag needing [foot, flag] is 2"],
    ["sabres, foot, sabres, guns", "roll 2 battle_die exploding sabres needing sabres is 2"],
    ["miss, critical, hit", "pool 3 attack_die keep highest 2 is [critical, hit]"],
    ["6, 6, 2", "roll d6 exploding 6 + 1 is 15"],
    ["6, 6", "roll d6 exploding 6 up to 1 is 12"],
    ["5, 6", "roll d6 exploding at least 5 up to 1 is 11"],
    ["6, 1, 6, 3", "pool 2d6! is [6, 6, 3, 1]"],
    ["6, 2, 3", "pool 2d6 each +1 exploding 6 is [7, 4, 3]"],
    ["6, 2, 3", "roll 2d6 exploding 6 keep highest 2 is 9"],
    // A die that is added may be re-rolled, and one that is re-rolled may add a die.
    ["1, 6, 1, 1", "roll d6 rerolling 1 exploding 6 is 7"],
    ["1, 4, 2, 5, 3", "roll 3d6 rerolling failures needing 4+ is 2"],
    ["1, 6, 3, 3", "roll 2d6 rerolling failures needing 3..4 is 2"],
    ["3, 2, 1", "roll 2d6 each +1 rerolling failures needing 4+ is 1"],
    ["1, 2", "roll d6 rerolling 1 rerolling failures needing 4+ is 0"],
    ["5, 3, 1", "roll 3d6 as digits is 531"],
    ["0, 7", "roll 2d10 as digits is 7"],
    ["0, 0", "roll 2d10 as digits is 100"],
    ["4, 1, 3, 6", "roll copies(2d6 as digits, 2) needing 41+ is 1"],
    ["00", "roll d% is 100"],
    ["5, 2", "roll 2 average_die as digits is 52"],
    ["0, 0", "roll 2 evens as digits is 0"],
    ["4, 2, 0, 2", "roll 2 evens as digits rerolling 42 is 2"],
  ])("with %s, %s", (dice, claim) => holds(`dice ${dice}\nexpect ${claim}`, DICE));

  test("a die adds at most 20", () => holds(`dice ${Array(21).fill(6)}\nexpect roll d6! is 126`));

  test("a special rule can re-roll the failures of another rule's roll", () =>
    holds(
      "dice 1, 5, 4\nexpect hits(Squad(specials: [veteran])) is 2",
      `unit Squad { men: integer = 2 }
       define hit_dice(firer: Squad) -> dice = (firer.men)d6
       procedure hits(firer: Squad) -> integer = roll hit_dice(firer) needing 4+
       special veteran for Squad { as firer in hit_dice: original rerolling failures }`,
    ));

  test.each([
    ["2d6! exploding 6", "2d6 exploding 6"],
    ["2d6! exploding 5", "2d6 exploding 5..6"],
    ["2d6! exploding 1 up to 0", "2d6 exploding 6"],
    ["2d6 rerolling 1..3 rerolling 2", "2d6 rerolling 1..3"],
    ["2d6 dropping 2..3 dropping 1..2", "2d6 dropping 1..3"],
    ["(2d4 + 2d6) rerolling 4 rerolling 5", "2d4 rerolling 4 + 2d6 rerolling 4..5"],
    ["2 evens rerolling 0 rerolling 2", "2 × evens rerolling 0..2"],
    ["2 lancers exploding sabres exploding sabres", "2 × lancers exploding sabres"],
  ])("an option that is given again joins the first: %s is %s", (dice, joined) => {
    expect(run(programOf(`${DICE}\ndefine it() = ${dice}`), "it").result).toBe(joined);
  });

  test.each([
    ["roll d6 exploding 6 exploding (n)", 'an "exploding" on other faces'],
    ["roll d6 rerolling 3 rerolling (n)", 'a "rerolling" on other faces'],
    ["roll d6 exploding 6 exploding 6 up to (n)", 'the same "up to"'],
    ["roll battle_die rerolling flag rerolling sabres needing flag", "only one symbol"],
  ])("%s cannot be joined", (body, why) => {
    expect(thrownBy(() => run(ruleOf(body, "n: integer = 1"), "it")).message).toContain(why);
  });

  test("dice that re-roll failures cannot be added up, in play or in the odds", () => {
    const program = ruleOf("roll given", "given: dice = 2d6 rerolling failures");
    expect(thrownBy(() => run(program, "it")).message).toContain('roll them with "needing"');
    expect(agree(program, "it", {})).toBe(1);
  });

  test("the new words are still names", () =>
    holds(
      "dice 2, 5, 4\nexpect roll d6 rerolling failures is 5\nexpect twice(d6) is 2 * digits\nexpect 2 exploding is 4 cm",
      `constant failures = 2
       constant digits = 4
       measure exploding = 2 cm
       procedure twice(die: dice) -> integer = 2 * roll die`,
    ));
});

describe("odds", () => {
  test.each([
    // 40 dice that each miss 4 times in 6.
    ["roll 40d6! needing 5+ is 0", `${2n ** 40n}/${3n ** 40n}`],
    ["count(face in pool 40 battle_die where face is in [foot, sabres]) is 40", `1/${2n ** 40n}`],
    ["roll d6! is 126", `1/${6n ** 21n}`],
    // With a 1 re-rolled, a 1 stays once in 36 and each other face 7 times: a 6, and then 1 to 3.
    ["roll d6 rerolling 1 exploding 6 is in 7..9", "35/432"],
    ["roll 2d6 as digits >= 41", "1/2"],
    ["roll 2d10 as digits <= 35", "7/20"],
    // A 3 and then a 4, each on two faces of six.
    ["roll 2 average_die as digits is 34", "1/9"],
    ["roll 4 fate is 0", "19/81"],
    ["roll battle_die rerolling failures needing foot is 1", "5/9"],
  ])("%s has the chance %s", (claim, chance) => {
    expect(oddsOf(claim).outcomes.find(({ value }) => value).probability).toBe(chance);
  });

  test.each([
    "pool (2 lancers + battle_die) exploding sabres up to 1",
    "roll 2 attack_die exploding critical up to 1 keep highest 2 needing [critical, hit]",
    "roll (roll d3 exploding 3 up to 1 needing 2+)d2 exploding 2 up to 2 rerolling failures needing 2",
    "roll (roll d2) fate each +1 exploding 1 up to 1",
  ])("%s equals an enumeration", (body) => {
    expect(agree(ruleOf(body), "it", {})).toBeGreaterThan(1);
  });

  test("a field that is never read does not hide a part of dice that has its name", () => {
    const program = programOf(`
      record Fort { sides: integer = 0 }
      procedure it(fort: Fort) -> integer {
        let either = if roll d2 is 1 then d2 else d4
        fort.sides = roll d2
        return roll either
      }`);
    expect(agree(program, "it", {}, true)).toBe(4);
  });

  test.each([
    "2d4 exploding 4 up to 2",
    "3d4 rerolling 1 exploding 3..4 up to 2 keep highest 2",
    "2d3 exploding 1 up to 3 keep lowest 3",
    "2d3 dropping 2 exploding 3 up to 1 keep highest 9",
    "2d4 as digits",
  ])("the mean by which %s is ranked is the exact one", (text) => {
    expect(meanOf(diceOf(text), "")).toBeCloseTo(toNumber(oddsOf(`roll ${text}`).mean), 9);
  });
});

describe("rulings", () => {
  const told = (body, faces, language) => {
    const program = ruleOf(body);
    return describeAt(run(program, "it", {}, { faces }), program.schema, language);
  };

  test("name the die and its symbols", () => {
    const [body, faces] = ["roll 2 battle_die rerolling guns needing flag", ["guns", "flag", "flag"]];
    expect(told(body, faces)).toContain(
      "2 × battle die rerolling guns (guns (re-rolled), flag, flag) needing flag → 2 successes",
    );
    expect(told(body, faces, "fr")).toContain("2 × dé de combat en relançant guns (guns (relancé), drapeau,");
  });

  test("put one pair of brackets round where a target is from", () => {
    const program = programOf(`record Brigade { strength: 1..9 = 5 }
      procedure it(b: Brigade = Brigade()) -> boolean = roll d% <= b.strength * 7`);
    expect(describeAt(run(program, "it", {}, { faces: [3] }), program.schema)).toContain(
      "35 or less [from 5 strength]",
    );
  });

  test("put the dice that a special rule changes in French", () => {
    const program = programOf(`record Gun { shots: dice = 2d6 }
      define shots_of(gun: Gun) -> dice = gun.shots
      special furious for Gun { as gun in shots_of: original exploding 6 rerolling failures }
      procedure it() -> integer = roll shots_of(Gun(specials: [furious])) needing 5+`);
    expect(describeAt(run(program, "it", {}, { faces: [5, 5] }), program.schema, "fr")).toContain(
      "2d6 → 2d6 explosant sur 6 en relançant les échecs",
    );
  });

  test("show the numbers on a die, and not its sides", () => {
    expect(told("roll 2 average_die", [5, 2])).toContain("2 × average die (5, 2) = 7");
  });
});

describe("dice as players write them", () => {
  test.each([
    ["3D6!", "3d6 exploding 6"],
    ["d6!+1", "d6 exploding 6 + 1"],
    ["D%", "d100"],
    ["2d6 as digits", "2d6 as digits"],
    ["3d6 exploding 5+ up to 2", "3d6 exploding 5..6 up to 2"],
    ["d6x2", undefined],
    ["2d12 as digits", undefined],
    ["d[]", undefined],
  ])("%s is %s", (text, ours) => {
    const dice = parseDice(text);
    expect(dice && showDice(dice)).toBe(ours);
  });

  test("a value names a declared die, and must show what its type calls for", () => {
    const program = ruleOf("count(pool red) + roll white", "red: dice of Symbol, white: dice");
    const total = (red, white) =>
      run(program, "it", { red, white }, { faces: ["flag", "horse", 5, 5] }).result;
    expect(total("battle_die + Lancers", "2 Average Die+1")).toBe(13);
    for (const wrong of [
      ["d6", "d6"],
      ["attack_die", "d6"],
      ["battle_die+1", "d6"],
      ["battle_die", "battle_die"],
    ])
      expect(() => total(...wrong)).toThrow("expected dice");
    expect(() => total("battle_die", "2dAv")).toThrow("write  2 average_die");
  });

  test.each([
    ["2 battle_die rerolling flag + lancers", "dice of Symbol", "2 × battle_die rerolling flag + lancers"],
    ["Lancers exploding Sabres up to 2", "dice of Symbol", "lancers exploding sabres up to 2"],
    ["2 average_die+1", "dice", "2 × average_die + 1"],
    ["2 Average Die as digits", "dice", "2 average_die as digits"],
    ["3x2d[evens 0 2 4] as digits", "dice", "3x2d[evens 0 2 4] as digits"],
    ["2x average_die+1", "dice", "2 × average_die+1"],
    ["d6 + fate rerolling -1 keep highest 1", "dice", "d6 + fate rerolling -1 keep highest 1"],
  ])("%s is written as JSON by name, and read back", (typed, type, json) => {
    const program = programOf(`${DICE}\ndefine same(given: ${type}) = given`);
    expect([typed, json].map((given) => run(program, "same", { given }).result)).toEqual([json, json]);
  });

  test("cells take them too", () =>
    holds(
      'expect guns("Siege").damage is 2 average_die + 1\nexpect guns("Siege").attack is 2 lancers\nexpect by(1) is d100 exploding 100',
      `${DICE}
       record Gun { name: text, damage: dice, attack: dice of Symbol }
       catalogue guns of Gun {
         | Name  | Damage          | Attack    |
         | Siege | 2 Average Die+1 | 2 Lancers |
       }
       table by(size: 1..1) -> dice {
         | size | dice |
         | 1    | D%!  |
       }`,
    ));

  test.each([
    ["roll 2dAv", "die average_die = 2, 3, 3, 4, 4, 5"],
    ["roll 2D6x2", "roll 2d6 * 2"],
    ["roll d6 x2", "roll d6 * 2"],
    ["roll d66", "2d6 as digits"],
    ["roll 3d6!!", '"exploding"'],
    ["roll 3d6 needing 4+ exploding 6", "straight after the dice"],
    ["roll (d6+1) exploding 6", "(d6 exploding 6) + 1"],
    ["roll d6 exploding 6 up to 101", "from 0 to 100"],
    ["roll 5000d6!", "more than 100000"],
    ["roll 3d6 rerolling failures", '"needing"'],
    ["roll 2d12 as digits", "up to a d10"],
    ["roll 2 fate as digits", "from 0 to 9"],
    ["roll 6 average_die as digits", "Only a few"],
    ["roll 3D6 exploding on 6", "plain number: exploding 6"],
    ["roll 3D6 exploding sixes", "plain number: exploding 6"],
    ["roll 3D6 rerolling 1s needing 4+", "plain number: rerolling 1"],
    ["roll 3D6 re-rolling misses needing 4+", '"rerolling failures"'],
    ["roll 3D6 rerolling misses needing 4+", '"rerolling failures"'],
    ["roll 3D6 rerolling failed hits needing 4+", '"rerolling failures"'],
    ...[
      "2-3-3-4",
      "2/3/3/4",
      "2 3 3 4",
      "1-3, 4",
      "1..6",
      "-1/0/+1",
      "foot-foot-flag",
      "foot/flag, guns",
      "2 x foot, flag",
    ].map((faces) => [`1\ndie odd = ${faces}`, "Put commas between"]),
    ["roll n battle_die", "(n) battle_die"],
    ["roll 2 batle_die", "battle_die?"],
    ["roll 2 battle_die", "no total"],
    ["roll 2 battle_die needing 4+", "a symbol is wanted"],
    ["pool 2 battle_die keep highest 1", "as a ladder"],
    ["pool 2 battle_die each +1", "no meaning"],
    ["pool (battle_die + attack_die)", "the same kind"],
    ["1\ndie odd = heads, tails", "kind Symbol = heads, tails"],
    ["1\ndie odd = foot, 2", "must be a Symbol"],
  ])("%s is told of %s", (body, advice) => {
    const { diagnostics } = check(`${DICE}\nprocedure it(n: integer) -> integer = ${body}`);
    const told = diagnostics.filter(({ code }) => code !== "unused");
    expect(told.map(({ message, hint }) => `${message} ${hint}`)).toEqual([expect.stringContaining(advice)]);
  });
});
