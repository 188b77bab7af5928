import { describe, expect, test } from "vitest";
import { runExamples } from "../../runtime/odds/examples.js";
import { holds, programAt, programOf, run, thrownBy } from "../support/rules.js";

test("the tour is accepted as written, and its examples pass", () => {
  expect(runExamples(programAt("test/fixtures/tour.grog")).map(({ failure }) => failure)).toEqual(
    Array(5).fill(undefined),
  );
});

describe("numbers and lengths", () => {
  test("operators bind as in arithmetic", () =>
    holds("expect 2 + 3 * 4 - -1 is 15\nexpect 7 / 2 is 3.5\nexpect not 1 > 2 and 2 is at least 2"));

  test("lengths convert exactly, and a ruleset may declare its own unit", () =>
    holds(
      'expect 1" is 25.4 mm\nexpect 100 paces is 2 in\nexpect 8" / 2 is 4 inches\nexpect 15 cm / 10 cm is 3/2\nexpect 3" * (1/2) is 1.5"',
      'measure pace, paces = 1" / 50',
    ));

  test("overflow and division by zero are errors with a place", () => {
    const program = programOf(
      "define big(n: integer) -> integer = n * n\ndefine part(n: integer) -> fraction = 1 / n",
    );
    expect(thrownBy(() => run(program, "big", { n: 2 ** 27 }))).toMatchObject({
      code: "overflow",
      rule: "big",
      place: { file: "main.grog", line: 1, column: 37 },
    });
    expect(thrownBy(() => run(program, "part", { n: 0 })).code).toBe("division-by-zero");
  });
});

describe("lists", () => {
  test("filter, count, sum, any and all", () =>
    holds(`
      let xs = [3, 1, 4, 1, 5]
      expect [x in xs where x > 2] is [3, 4, 5]
      expect count(x in xs where x is 1) is 2
      expect sum(x * 2 for x in xs where x > 3) is 18
      expect any(x in xs where x is 4) and not any(x in xs where x is 2)
      expect all(x in xs where x > 0) and not all(x in xs where x > 1)
      expect all(x > 3 for x in xs where x is not in 1..3)`));

  test("sorting keeps ties in order", () =>
    holds(`
      expect sort([3, 1, 2]) is [1, 2, 3]
      expect [x in [21, 12, 11, 22] sorted by remainder(x, 10) descending] is [12, 22, 21, 11]
      expect [first([5, 6]), last([5, 6]), first(x in [1] where x > 1)] is [5, 6, none]
      expect last([1, 2, 3], 2) is [2, 3]`));

  test("a list is a value, so changing one leaves its copies alone", () =>
    holds(
      "let xs = [1, 2, 2]\nlet ys = xs\nys[1] = 9\nys -= 2\nys += [7]\nexpect xs is [1, 2, 2]\nexpect ys is [9, 2, 7]\nexpect refused(xs[0])",
    ));
});

describe("records and optional values", () => {
  const RECORDS =
    "record Gun { shots: 0..9 = 2 }\nrecord Crew { gun: Gun = Gun(), spare: optional Gun }\nconstant issue = Gun()";

  test("defaults and constants are never shared", () =>
    holds(
      "let a = Crew()\na.gun.shots = 5\nlet b = issue\nb.shots = 7\nexpect Crew().gun.shots is 2\nexpect issue.shots is 2",
      RECORDS,
    ));

  test("records are equal by their fields and units only to themselves", () =>
    holds(
      "expect Gun() is issue\nexpect changed(issue, shots: 3) is Gun(3)\nexpect Team() is not Team()",
      `${RECORDS}\nunit Team { }`,
    ));

  test("a test for none opens an optional value", () =>
    holds(
      "expect spare_shots(Crew()) is 0\nexpect spare_shots(Crew(spare: Gun(4))) is 4\nexpect (Crew().spare otherwise issue).shots is 2",
      `${RECORDS}\ndefine spare_shots(crew: Crew) -> integer {\nif crew.spare is none {\nreturn 0\n}\nreturn crew.spare.shots\n}`,
    ));

  test("a kind may have a member called none", () =>
    holds(
      "let cover: Cover = none\nexpect cover is none\nexpect cover is not light",
      "kind Cover = none, light",
    ));

  test("the expected type settles a member that two kinds have", () =>
    holds(
      "expect weigh(light) is 1\nexpect Cover.light is light",
      "kind Cover = open, light\nkind Weight = light, heavy\ndefine weigh(w: Weight) = if w is light then 1 else 2",
    ));
});

describe("dice", () => {
  test("re-rolls are drawn after the first throw, once", () =>
    holds("dice 1, 4, 2, 1, 6\nexpect pool 3d6 rerolling at most 2 is [6, 4, 1]"));

  test("keeping and dropping", () =>
    holds(`
      dice 2, 6, 1, 5, 2, 6, 1, 5, 1, 5, 3, 8
      expect roll 4d6 keep highest 3 is 13
      expect roll 4d6 keep lowest 1 is 1
      expect pool 2xD6+1 dropping 1 is [6]
      expect roll (d6 + d8) keep highest 1 is 8`));

  test("needing counts scores with their bonus", () =>
    holds(
      "dice 3, 4, 6, 3, 4, 6\nexpect roll 3d6 each +1 needing 5+ is 2\nexpect roll 3d6 needing 4 is 1\nexpect roll (0)d6 needing 4+ is 0",
    ));

  test("dice add up into one pool", () =>
    holds("dice 1, 2, 3\nexpect pool (sum([copies(d6, 2), d10 + 4])) is [7, 2, 1]"));
});

describe("scores as sheets print them", () => {
  test("a hyphen among keys or faces is a range", () =>
    holds(
      'dice 5, 6, 4, 2, 3, 6\nexpect roll 3d6 needing 5-6 is 2\nexpect pool 2d6 rerolling 1-2 is [6, 3]\nexpect [band(2"), band(7")] is [1, 2]\nexpect word(2) is 1',
      'table band(d: length) -> integer {\n| d | n |\n| 0"-6" | 1 |\n| otherwise | 2 |\n}\ndefine word(n: integer) = match n {\n1-3: 1\notherwise: 2\n}',
    ));

  test("is 4+ means at least 4", () =>
    holds("dice 4, 3, 5\nexpect roll d6 is 4+\nexpect roll d6 is not 4+ and roll d6 is at least 4+"));
});

describe("control", () => {
  test("match takes the first line that fits", () =>
    holds(
      "expect [size(n) for n in [-1, 0, 2, 3, 9]] is [1, 2, 2, 3, 4]",
      "define size(n: integer) = match n {\n< 0: 1\n0, 2: 2\n1..5: 3\notherwise: 4\n}",
    ));

  test("loops, stop, and procedures that call themselves", () =>
    holds(
      "let total = 0\nfor n in 1..9 where n is not 2 {\nif n > 4 {\nstop\n}\ntotal += n\n}\nexpect total is 8\ndice 6, 6, 2\nexpect explode() is 14",
      "procedure explode() -> integer {\nlet face = roll d6\nreturn if face is 6 then 6 + explode() else face\n}",
    ));

  test("an endless loop or recursion stops at its line", () => {
    const program = programOf("procedure spin() {\nwhile true {\n}\n}\nprocedure dive() {\ndive()\n}");
    expect(thrownBy(() => run(program, "spin"))).toMatchObject({ code: "limit", place: { line: 2 } });
    expect(thrownBy(() => run(program, "dive"))).toMatchObject({ code: "limit", place: { line: 5 } });
  });

  test("a failed step changes nothing, and nothing is clamped", () =>
    holds(
      'let gun = Gun()\nexpect refusal(spend(gun)) is "shots must be from 0 to 9, but would be -1."\nexpect gun.shots is 2',
      "record Gun { shots: 0..9 = 2 }\nprocedure spend(gun: Gun) {\nrepeat 3 {\ngun.shots -= 1\n}\n}",
    ));
});

describe("tables and modifiers", () => {
  test("keys down the side, wildcards, scores and cells that are not allowed", () =>
    holds(
      "expect [save(foot, yes), save(horse, no), save(guns, no)] is [4, 5, 6]\nexpect not allowed(save(guns, yes))\nexpect refused(save(guns, yes))",
      "kind Arm = foot, horse, guns\ntable save(arm: Arm, dug_in: boolean) -> 2..6 {\n| arm | dug_in | # needed (%) |\n| guns | yes | n/a |\n| guns | no | 6+ |\n| otherwise | yes | 4+ |\n| foot, horse | no | 5+ |\n}",
    ));

  test("keep, repeats and caps", () =>
    holds(
      'expect [mixed(n) for n in [-1, 0, 1, 5]] is [-1, -1, 3, 4]\nexpect slow(3) is -5"',
      'modifiers mixed(n: integer) keep highest 2 at most 4 {\nmany: +2 times n up to 2\none: +1\ndown: -2\nfar_down: -3\n}\nmodifiers slow(n: integer) -> length at least -5" {\nfence: -2" times n\n}',
    ));
});
