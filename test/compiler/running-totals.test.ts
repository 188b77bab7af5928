// The totals here are worked by hand, or with exact fractions, from the lists beside them.
import fc from "fast-check";
import Exact from "fraction.js";
import { describe, expect, test } from "vitest";
import { describeAt } from "../../runtime/explain/describe.js";
import { Interpreter, sourceOf } from "../../runtime/interpreter/index.js";
import { createReferee } from "../../runtime/referee/referee.js";
import { interpreted } from "../support/games.js";
import { errors, holds, programOf, run } from "../support/rules.js";

const MELEE = `
modifiers hits(score: integer, heavy: boolean, cover: boolean, flank: boolean) starting at score rounded up {
  heavy: +2 if heavy
  cover: halved if cover
  flank: doubled if flank
}`;

const said = (files) => errors(files).map(({ code, message, hint = "" }) => `${code}: ${message} ${hint}`);
const list = (terms, ...lines) => `modifiers m(n: integer) ${terms} {\n${lines.join("\n")}\n}`;

describe("a list that starts at a value", () => {
  test("applies its lines from the top down, and rounds once", () => {
    holds(
      "expect hits(3, yes, yes, no) is 3 and hits(3, no, yes, yes) is 3 and hits(-3, no, yes, no) is -1",
      MELEE,
    );
  });

  test("comes to what exact fractions do, explained or not", () => {
    const line = fc.oneof(
      fc.integer({ min: -5, max: 5 }).map((n) => [`${n}`, (total) => total.add(n)]),
      fc
        .tuple(fc.nat(5), fc.integer({ min: 1, max: 5 }))
        .map(([a, b]) => [`multiplied by ${a}/${b}`, (total) => total.mul(a, b)]),
    );
    const ways = {
      up: (total) => total.ceil(),
      down: (total) => total.floor(),
      "to nearest": (total) => total.abs().round().mul(total.s),
    };
    const way = fc.constantFrom(...Object.keys(ways));
    const property = fc.property(fc.array(line, { maxLength: 6 }), way, (lines, rounded) => {
      const written = lines.map(([text], at) => `l${at}: ${text} if remainder(n, ${at + 2}) > 0`);
      const program = programOf(list(`starting at n / 2 rounded ${rounded} at most 12`, ...written));
      for (let n = -6; n <= 9; n++) {
        const exact = lines.reduce(
          (total, [, apply], at) => (n % (at + 2) === 0 ? total : apply(total)),
          new Exact(n, 2),
        );
        const plain = new Interpreter(sourceOf(program)).call("m", [n], createReferee({ dice: [] }));
        expect([plain, run(program, "m", { n }).result]).toEqual(
          Array(2).fill(Math.min(12, Number(ways[rounded](exact)) + 0)),
        );
      }
    });
    fc.assert(property, { numRuns: 40, seed: 1 });
  });

  test.each([
    ["x2", 14],
    ["×2", 14],
    ["* 3", 21],
    ["x1/2", 3],
    ["× 1.5", 10],
    ["multiplied by third", 2],
    ["x0", 0],
  ])("reads %s", (text, total) => {
    holds(
      `expect m(7) is ${total}`,
      `constant third = 1/3\n${list("starting at n rounded down", `a: ${text}`)}`,
    );
  });

  test("has groups, counted lines, lengths and fractions", () => {
    const grouped = list(
      "at least 1 starting at n rounded down",
      "a: -1 times 5 up to 2",
      "lowest of {",
      "b: halved if n > 9",
      "c: x1/3 if n > 19",
      "}",
    );
    holds("expect [m(1), m(9), m(11), m(23)] is [1, 7, 4, 7]", grouped);
    holds("expect m(0) is 5", list("starting at 5 / 2 rounded down", "a: doubled"));
    holds('expect m(1) is 4.5"', list('-> length starting at 7"', 'road: +2"', "mud: halved"));
    holds("expect m(5) is 7/2", list("-> fraction starting at n", "mud: halved", "hill: +1"));
  });

  test("leaves its words free to be names", () => {
    holds(
      "expect m(1) is -1",
      `constant halved = -3\nconstant x2 = 2\n${list("", "rounded: halved", "before: x2")}`,
    );
    holds(
      "expect m(3, yes) is 6",
      "define halved(n: integer) = n\nmodifiers m(pool: integer, doubled: boolean) starting at pool rounded up { a: doubled if doubled, b: halved if no }",
    );
  });

  test.each([
    ["", ["a: halved"], 'needs-start: m only adds its lines up, so it has no total for "halved"'],
    ["rounded up", ["a: 1"], "needs-start"],
    ["starting at n", ["a: halved"], 'unrounded-total: "halved" may leave a fraction'],
    ["starting at n / 2", ["a: 1"], "unrounded-total"],
    ["starting at n rounded", [], '"up", "down" or "to nearest"'],
    ['starting at 4"', [], "-> length"],
    ['-> length starting at 4" rounded up', [], '"rounded" belongs'],
    ["starting at n keep highest 2", ["a: 1"], '"keep" belongs'],
    ["starting at n", ["a: doubled times n"], "applies once"],
    ["starting at n", ["a: multiplied by n"], "n"],
    ["starting at n", ["a: multiplied by -1"], "from 0 to"],
    ["starting at n", ["first of {", "a: doubled if n > 1", "b: 1", "}"], "b adds, but is in a group"],
    ["starting at n", ["a: 1", "b before a: doubled"], '"before" belongs'],
    ["starting at n rounded up", ["a: x1/5000", "b: x1/5000"], "divide its total by more than"],
    ...["½", "x½", "1/2", "x1.5", "x 2", "/2", "÷2", "50%", "half", "tripled", "divided by 3"].map((text) => [
      "starting at n rounded up",
      [`a: ${text} if n > 1`],
      '"halved", "doubled" or "multiplied by 3/2"',
    ]),
  ])("%s with %j is refused", (terms, lines, words) => {
    expect(said(list(terms, ...lines))).toEqual([expect.stringContaining(words)]);
  });

  test("is told with its running total", () => {
    const program = programOf(
      `${MELEE}\nprocedure fight() -> integer = roll (hits(3, yes, yes, no))d6 needing 4+`,
    );
    const ruling = run(program, "fight", {}, { dice: [1, 4, 6] });
    const told = (language, detail) => describeAt(ruling, program.schema, language, detail);
    expect(told("en", "ruling")).toContain(
      "Hits: starting at 3, +2 heavy = 5, halved for cover = 2½, rounded up to 3",
    );
    expect(told("fr", "ruling")).toContain(
      "en partant de 3, +2 heavy = 5, moitié pour cover = 2½, arrondi au supérieur à 3",
    );
    expect(told("en", "full")).toMatch(
      /starting at 3\n +\+2 heavy = 5\n +halved for cover = 2½\n +rounded up to 3/,
    );
  });

  test("keeps a secret line, and a shift by it, from the other side", () => {
    const program = programOf(`
      unit Band { men: 0..9 = 5, blessed: boolean = no hidden from enemies }
      side { bands: list of Band }
      kind Ground = open, woods
      table harm(ground: Ground) -> integer {
        | ground | men |
        | open   | 0   |
        | woods  | 0   |
      }
      modifiers might(band: Band) starting at band.men rounded up {
        blessed: doubled if band.blessed
        tired:   halved
      }
      action strike(band: Band) { band.men -= harm(open shifted by might(band) - 3) + roll d6 }
      sequence { each band in sides[1].bands takes strike }`);
    const seen = (blessed, player) => {
      const sides = [
        { name: "North", bands: [{ name: "Red", blessed }] },
        { name: "South", bands: [] },
      ];
      const game = interpreted(program)({ sides }, { dice: [4] });
      if (game.decision) game.answer({ action: "strike", arguments: {} });
      return JSON.stringify(game.viewFor(player).events);
    };
    expect(seen(true, "South")).toContain("tired");
    expect(seen(true, "South")).toEqual(seen(false, "South"));
    expect(seen(true, "North")).not.toEqual(seen(false, "North"));
  });
});

describe("a line that a house rule adds", () => {
  const amending = (...amendments) => ({
    "main.grog": `ruleset "All"\n${amendments.map((_, at) => `use "${at}.grog"`).join("\n")}`,
    "base.grog": `ruleset "Base"\n${MELEE}`,
    ...Object.fromEntries(
      amendments.map((text, at) => [
        `${at}.grog`,
        `ruleset "House ${at}"\nuse "base.grog"\namend modifiers hits ${text}`,
      ]),
    ),
  });

  test.each([
    ["{ uphill before cover: +4 }", 5],
    ["{ uphill after cover: +4 }", 7],
    ["{ a after heavy: x3, b after heavy: +1 }", 8],
    ["{ heavy after flank: +2 }", 4],
    ["{ heavy: doubled }", 3],
    ["{ first of before heavy { a: x3 } }", 6],
    ["starting at score + 2 rounded down { }", 3],
  ])("%s gives %i", (amendment, total) => {
    const given = { score: 3, heavy: true, cover: true, flank: false };
    expect(run(programOf(amending(amendment)), "hits", given).result).toBe(total);
  });

  test.each([
    [["{ uphill: +1 }"], "unplaced-line: It matters whether uphill comes before or after flank"],
    [["{ mud: halved }"], "mud after heavy:"],
    [["{ uphill before cove: +1 }"], "Did you mean cover"],
    [["{ a after heavy: +1 }", "{ b before cover: doubled }"], "amendments-clash"],
    [["{ b after heavy: doubled }", "{ a after heavy: +1 }"], "amendments-clash"],
    [["rounded down { }", "rounded up { }"], 'The "rounded" of hits'],
  ])("%j is refused", (amendments, words) => {
    expect(said(amending(...amendments))).toEqual([expect.stringContaining(words)]);
  });
});

describe("a line that a special rule adds", () => {
  const rules = (...specials) => `record Band { men: integer = 5 }
    modifiers m(band: Band) starting at band.men rounded down { tired: -2, cover: halved }
    ${specials.map((lines, at) => `special s${at} for Band { ${lines} }`).join("\n")}`;

  test("goes where it says, and may multiply or be ignored", () => {
    holds(
      `expect [m(Band()), m(Band(specials: [s0])), m(Band(specials: [s1])), m(Band(specials: [s0, s1]))] is [1, 4, 2, 5]
       expect m(Band(specials: [s0, s0])) is 4 and m(Band(specials: [s0, s1, s2])) is 4`,
      rules(
        "as band in m before tired: doubled",
        "as band in m after cover: +1",
        "as band in m: ignore s0, cover",
      ),
    );
  });

  test("shares a place in the order that is declared", () => {
    const both = (order) => rules(`as band in m before cover: x3, ${order}`, "as band in m after tired: +1");
    holds("expect m(Band(specials: [s0, s1])) is 5", both("applies before s1"));
    holds("expect m(Band(specials: [s0, s1])) is 6", both("applies after s1"));
    expect(said(both(""))).toEqual([expect.stringContaining("order-undeclared")]);
  });

  test.each([
    ["as band in m: +1", "unplaced-line"],
    ["as band in m before nothing: +1", "unknown-part"],
    ["as band in m after cover: ignore tired", '"after" belongs'],
    ["as band in m after cover: doubled, each counts", "multiplies once"],
  ])("%s is refused", (lines, words) => {
    expect(said(rules(lines))).toEqual([expect.stringContaining(words)]);
  });
});
