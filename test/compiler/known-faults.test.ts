import { describe, expect, test } from "vitest";
import { createReferee } from "../../runtime/referee/referee.js";
import { decodeText } from "../../tools/api/input/encodings.js";
import { compile, typeErrors } from "../support/modules.js";
import { codes, errors, holds, programOf, run, thrownBy } from "../support/rules.js";

describe("faults known from other tools", () => {
  test("dice are values, not text", () => {
    const program = programOf("define better(die: dice) -> dice = die + 1");
    expect(run(program, "better", { die: "d6" }).result).toBe("d6+1");
    holds("dice 6\nexpect roll (d6 + 1) is 7\nexpect d6 + 1 is not d7");
  });

  test("a bonus on the total is not a bonus on each die", () => {
    holds(`
      dice 1, 5, 1, 5, 1, 5
      expect roll (2d6 + 1) is 7
      expect roll 2d6 each +1 is 8
      expect pool 2xD6+1 is [6, 2]
      expect 2d6 + 1 is not 2xd6+1`);
    expect(codes("procedure p() -> list of integer = pool (2d6 + 1)")).toEqual(["bad-value 1"]);
  });

  test("negative modifiers, however the minus is typed", () => {
    holds(
      "dice 4, 4\nexpect roll d6 + -1 is 3\nexpect roll d6 − 1 is 3\nexpect m() is -3",
      "modifiers m() {\na: −1\nb: –2\n}",
    );
  });

  test("rounding below zero, with no negative zero", async () => {
    const program = programOf(`
      define rounded(a: integer, b: integer) -> list of integer = [round_down(a / b), round_up(a / b), round(a / b)]
      define kept(x: fraction) -> list of integer = [round_down(x), round_up(x), round(x)]
      define zeros(a: -9..9) -> list of integer = [-a, a * -3, remainder(a - 2, 2)]`);
    const module = await (await compile(program)).load();
    const cases = [
      [-1, 2, [-1, 0, -1]],
      [-5, 2, [-3, -2, -3]],
      [5, -2, [-3, -2, -3]],
      [-1, 3, [-1, 0, 0]],
      [5, 2, [2, 3, 3]],
    ];
    for (const [a, b, wanted] of cases) {
      expect(run(program, "rounded", { a, b }).result).toEqual(wanted);
      expect(module.rounded(a, b)).toEqual(wanted);
      expect(run(program, "kept", { x: `${a * Math.sign(b)}/${Math.abs(b)}` }).result).toEqual(wanted);
    }
    expect(module.zeros(0)).toEqual([0, 0, 0]);
  });

  test("halves are exact", () => {
    holds("expect round(91/20 * 10) is 46\nexpect 0.1 + 0.2 is 0.3");
  });

  test("a length on a boundary is in one band, in any unit", () => {
    const bands = 'table band(d: length) -> integer {\n| d | band |\n| up to 4" | 1 |\n| over 4" | 2 |\n}';
    holds("expect band(10.16 cm) is 1\nexpect band(101.601 mm) is 2", bands);
    expect(errors(bands.replace('over 4"', "10.16 cm+")).map(({ message }) => message)).toEqual([
      expect.stringContaining('d exactly 4"'),
    ]);
  });

  test("a key beyond a table is never given the nearest row", async () => {
    const rows = "{\n| n | v |\n| 1..2 | 5 |\n| 3 | 6 |\n}";
    expect(codes(`table t(n: 1..4) -> integer ${rows}`)).toEqual(["table-gap 1"]);
    const program = programOf(
      `table t(n: 1..3) -> integer ${rows}\ndefine next(n: integer) -> integer = t(n + 1)`,
    );
    expect(thrownBy(() => run(program, "next", { n: 3 })).code).toBe("out-of-range");
    const module = await (await compile(program)).load();
    expect(thrownBy(() => module.t(4))).toMatchObject({
      code: "outside-table",
      message: "t has no entry for n 4.",
    });
  });

  test("a modifier cannot be counted twice", () => {
    expect(codes("modifiers m() {\ncover: 1\nfirst of {\ncover: 2\n}\n}")).toEqual(["duplicate 4"]);
    holds(
      "expect m(true, true) is 2\nexpect m(false, true) is 1",
      "modifiers m(c: boolean, o: boolean) {\nhighest of {\nobscured: +1 if o\ncover: +2 if c\n}\n}",
    );
  });

  // 9 degrees of freedom: 27.9 is passed by chance once in a thousand.
  test("dice are fair along one stream and across consecutive seeds", () => {
    const chiSquare = (faces) => {
      const expected = faces.length / 10;
      return Array.from(
        { length: 10 },
        (_, face) => (faces.filter((rolled) => rolled === face + 1).length - expected) ** 2 / expected,
      ).reduce((a, b) => a + b);
    };
    const stream = createReferee({ seed: 0 });
    const seeds = Array.from({ length: 20_000 }, (_, seed) => createReferee({ seed }));
    const [firsts, seconds] = [0, 1].map(() => seeds.map((referee) => referee.roll(1, 10, "")));
    const steps = (faces, others) => faces.map((face, index) => ((face - others[index] + 10) % 10) + 1);
    expect(chiSquare(seeds.map(() => stream.roll(1, 10, "")))).toBeLessThan(27.9);
    expect(chiSquare(firsts)).toBeLessThan(27.9);
    expect(chiSquare(steps(firsts, seconds))).toBeLessThan(27.9);
    expect(chiSquare(steps(firsts.slice(1), firsts))).toBeLessThan(27.9);
  });

  const ORDINARY = ["déroute", "tiré", "rolled", "iffy", "d6_bonus", "騎兵", "unité"];
  const KEYWORDS =
    "range table turn phase pool at move roll dice let for while repeat return match ask each in source assumed first times count keep stop note list optional up over record use example expect require takes done".split(
      " ",
    );

  test.each([...ORDINARY, ...KEYWORDS])("%s is an ordinary name", (name) => {
    holds(
      `let ${name} = 2\n${name} += 1\nlet holder = Holder(${name}: ${name})\nexpect holder.${name} + ${name} is 6\nexpect lines(${name}) is 3\nexpect cells(Members.${name}) is 7`,
      `record Holder {\n${name}: integer\n}\nkind Members = ${name}, other\nmodifiers lines(${name}: integer) {\n${name}: ${name} if ${name} > 0\n}
       table cells(key: Members) -> integer {\n| ${name} | value |\n| ${name} | 7 |\n| other | 8 |\n}`,
    );
    holds(`expect ${name}(1) is 2`, `define ${name}(x: integer) = x + 1`);
  });

  test("names that JavaScript owns give a working module", async () => {
    const names = [
      "class",
      "constructor",
      "toString",
      "Math",
      "await",
      "undefined",
      "grog",
      "referee",
      "schema",
      "explain",
      "Object",
      "騎兵",
    ];
    const program = programOf(`
      kind Array = ${names.join(", ")}
      record Record { class: integer = 1, new: Array = constructor }
      ${names.map((name) => `procedure ${name}(${name}: integer, new: Record) -> integer {\nlet delete = min(${name}, 5)\nnew.class += delete\nreturn new.class\n}`).join("\n")}
      words fr { constructor "bâtisseur" }`);
    const { entry, load } = await compile(program);
    const module = await load();
    const exported = names.map((name) => (Object.hasOwn(module, `${name}_`) ? `${name}_` : name));
    expect(exported.map((name) => module[name](2, module.createRecord(), createReferee()))).toEqual(
      names.map(() => 3),
    );
    expect(typeErrors([entry])).toEqual([]);
  });

  test("or else a clear error", () => {
    expect(codes("record R { __proto__: integer }")).toEqual(["reserved-name 1"]);
    expect(codes("record R { constructor: integer }")).toEqual(["reserved-name 1"]);
    expect(codes("procedure fire_power() {\n}\nprocedure firePower() {\n}")).toEqual(["name-clash 3"]);
    holds("let fire_power = 1\nlet firePower = 2\nexpect fire_power + firePower is 3");
  });

  const CLEAN =
    'ruleset "Été"\nkind État = prêt, usé\ndefine près(d: length, e: État) -> boolean =\n  d <= 4" and e is prêt\n';
  const utf8 = (text) => Buffer.from(text);

  test.each([
    ["a BOM", utf8(`\ufeff${CLEAN}`)],
    ["CRLF", utf8(CLEAN.replaceAll("\n", "\r\n"))],
    ["CR", utf8(CLEAN.replaceAll("\n", "\r"))],
    ["UTF-16", Buffer.from(`\ufeff${CLEAN}`, "utf16le")],
    ["big-endian UTF-16", Buffer.from(`\ufeff${CLEAN}`, "utf16le").swap16()],
    ["Windows-1252", Buffer.from(CLEAN.replace('"Été"', "\x93Été\x94"), "latin1")],
    ["decomposed accents", utf8(CLEAN.normalize("NFD"))],
    ["tabs", utf8(CLEAN.replaceAll(" ", "\t"))],
    ["no-break spaces", utf8(CLEAN.replaceAll(" ", "\u00a0"))],
    ["curly quotes", utf8(CLEAN.replace('"Été"', "“Été”").replace('4"', "4”"))],
    ["two apostrophes and ≤", utf8(CLEAN.replace('<= 4"', "≤ 4''"))],
  ])("a file saved with %s means the same", (_, bytes) => {
    expect(programOf(decodeText(bytes))).toEqual(programOf(CLEAN));
  });
});
