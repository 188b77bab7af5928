// The cells here are read by hand from the tables beside them.
import { describe, expect, test } from "vitest";
import { describeAt } from "../../runtime/explain/describe.js";
import { coverageOf } from "../../runtime/explain/coverage.js";
import { errors, holds, programOf, run, thrownBy } from "../support/rules.js";

const COMBAT = `
kind Outcome = repulsed, stalled, exchange, broken
table combat(face: 1..6, ratio: fraction) -> Outcome {
  |      | under 1:1 | 1:1      | 3:2      | 2:1      | 3:1      |
  | 1, 2 | repulsed  | repulsed | stalled  | stalled  | exchange |
  | 3, 4 | repulsed  | stalled  | stalled  | exchange | broken   |
  | 5, 6 | stalled   | exchange | exchange | broken   | broken   |
}
procedure attack(ours: integer, theirs: integer, by: integer) -> Outcome = combat(roll d6, ours / theirs shifted by by)
`;

/** A table whose value is the number of its row. */
const numbered = (headings, key = "fraction") =>
  `table t(ratio: ${key}) -> integer {\n| odds | n |\n${headings.map((each, at) => `| ${each} | ${at + 1} |`).join("\n")}\n}`;

const said = (files) => errors(files).map(({ code, message, hint = "" }) => `${code}: ${message} ${hint}`);

const told = (program, name, given, dice = [], detail = "ruling", language = "en") =>
  describeAt(run(program, name, given, { dice }), program.schema, language, detail);

describe("odds", () => {
  test("round down to a column, exactly, and the last has no end", () => {
    holds(
      `expect combat(5, 19 / 10) is exchange and combat(5, 20 / 10) is broken and combat(3, 9) is broken
       expect combat(5, 999999999999999999999/1000000000000000000000) is stalled and combat(5, 1) is exchange
       expect combat(5, 0) is stalled and combat(5, -1 / 1000) is stalled
       expect combat(1, 1000000000000000000000000000000/7) is exchange
       expect chance(attack(5, 2, 0) is broken) is 1/3 and chance(attack(5, 2, 1) is broken) is 2/3`,
      COMBAT,
    );
  });

  test.each([
    [["under 1:1", "1:1", "3:2", "3:1"]],
    [["<1-1", "1-1", "3–2", "3-1+"]],
    [["Less than 1 to 1", "1 to 1", "1.5:1", "3 to 1 or more"]],
    [["1:2 or less", "1 : 1", "1½:1", "≥3:1"]],
    [["moins de 1/1", "1 contre 1", "1,5/1", "3/1 ou plus"]],
    [["otherwise", "100%", "150%", "300%"]],
  ])("may be printed as %j", (headings) => {
    holds(
      "expect [t(1/9), t(0.99), t(1), t(1.49), t(1.5), t(2.99), t(3), t(70)] is [1, 1, 2, 2, 3, 3, 4, 4]",
      numbered(headings),
    );
  });

  test.each([
    [["2:1", "4:2"], "odds-order: 4:2 is the same odds as 2:1"],
    [["2:1", "3:2"], "odds-order: 3:2 comes after 2:1"],
    [["1:1", "under 1:1"], "odds-order: under 1:1 comes after 1:1"],
    [["under 1:1", "2:1"], "table-gap: t has no row for a ratio of 1:1. Add a row such as  | 1:1 |"],
    [["1:1+", "2:1"], "table-overlap: t has two rows for a ratio of 2:1."],
    [["1:1", "2"], "2 is not odds. Write 2:1"],
    [["1:1", "over 3:1"], "over 3:1 is not odds. Write odds as 3:2."],
    [["1:0"], "has a 0"],
    [["1:1", "03:02:00"], "is a time, as a spreadsheet makes of odds. Write 3:2"],
    [["1-Jan"], "is a date"],
    [["1-2", "3-4", "5-6"], "1-2 could be a range or odds."],
    [["1:9973", "1:9967"], "no common denominator"],
  ])("%j are refused", (headings, words) => {
    expect(said(numbered(headings))).toEqual([expect.stringContaining(words)]);
  });

  test("below the first heading are an error, shifted or not", () => {
    const rules = `${numbered(["1:2", "1:1"])}\ndefine up(ratio: fraction) = t(ratio shifted by 1)`;
    holds("expect not allowed(t(1/3)) and allowed(t(1/2))", rules);
    for (const name of ["t", "up"])
      expect(thrownBy(() => run(programOf(rules), name, { ratio: "1:3" }))).toMatchObject({
        code: "outside-table",
        message: "t has no entry for ratio 1/3. Its odds start at 1:2.",
      });
  });

  test("down the side run up to the next row that shares their other keys", () => {
    const table = (woods) => `kind Ground = open, woods
      table t(ground: Ground, ratio: fraction) -> integer {
        | ground | ratio | n |
        | open   | 1:1   | 1 |
        | open   | 2:1   | 2 |
        | woods  | ${woods} | 3 |
        | woods  | 3:1   | 4 |
      }`;
    holds("expect [t(open, 5/2), t(woods, 5/2), t(woods, 3)] is [2, 3, 4]", table("1:1"));
    expect(said(table("2:1"))).toEqual([
      expect.stringContaining("no row for ground woods with a ratio of 1:1"),
    ]);
    expect(said(`${table("1:1")}\ndefine d = t(open, 2 shifted by 1)`)).toEqual([
      expect.stringContaining("bad-shift"),
    ]);
  });
});

describe("a shift", () => {
  const RANGES = `ladder Grade = green, trained, veteran, elite
    table fire(grade: Grade, reach: length) -> integer {
      |                  | up to 4" | over 4" up to 8" | over 8" |
      | green            | 11       | 12               | n/a     |
      | trained, veteran | 21       | 22               | 23      |
      | elite            | 31       | 32               | 33      |
    }`;

  test("moves by columns, and stops at the edge", () => {
    holds(
      `expect combat(3, 9 / 1 shifted by -1) is exchange and combat(1, 2 / 1 shifted by 4) is exchange
       expect combat(5, ratio: 1 / 9 shifted by 1) is exchange and combat(5, 3 shifted by -9007199254740991) is stalled
       expect combat(1 shifted by 2, 1 shifted by 2) is broken
       expect combat(2 shifted by 1, if combat(6 shifted by -2, 2) is stalled then 2 else 0) is exchange`,
      COMBAT,
    );
  });

  test("goes by the printed rows and columns of ranges and kinds", () => {
    holds(
      `expect fire(trained shifted by 1, 1") is 31 and fire(veteran shifted by -1, 5" shifted by -1) is 11
       expect fire(elite, 1" shifted by ground) is 33 and not allowed(fire(green, 1" shifted by 2))
       expect t(7 shifted by 1) is 2 and t(0 shifted by -1) is 2`,
      `${RANGES}\nmodifiers ground { hill: +1, wall: +1 }\n${numbered(["6+", "3..5", "<= 2"], "integer")}`,
    );
  });

  test("comes before the special rules that change the table", () => {
    holds(
      "expect t(Band(specials: [bold]), 1 shifted by 1) is 12",
      `record Band { men: integer = 1 }
       ${numbered(["1:1", "2:1"]).replace("t(", "t(band: Band, ")}
       special bold for Band { as band in t: original + 10 if ratio >= 2 }`,
    );
  });

  test("leaves its words free to be names", () => {
    holds(
      'let roll = 2\nlet by = 1\nexpect shifted(2 shifted) is 6" and t(roll shifted by by) is 2',
      `measure shifted = 3"\ndefine shifted(starting: length) = starting\n${numbered(["1..2", "3"], "1..3")}`,
    );
  });

  test.each([
    ["combat(1, 2 shifted left by 1)", "KEY shifted by N"],
    ["combat(1, 3:2)", "odds are a division: 3 / ..."],
    ["combat(1, 2 shifted by 1/2)", "A shift must be a whole number"],
    ["attack(1, 2 shifted by 1, 0)", "Only the key of a table"],
  ])("%s is refused", (code, words) => {
    expect(said(`${COMBAT}\nprocedure p() -> Outcome = ${code}`)).toEqual([expect.stringContaining(words)]);
  });

  test("is told with the odds, the column and where it stopped", () => {
    const program = programOf(COMBAT);
    const attack = (ours, by, ...how) => told(program, "attack", { ours, theirs: 10, by }, [3], ...how);
    expect(attack(19, 0)).toContain("Combat (face 3, 19:10), column 3:2 → stalled");
    expect(attack(90, -1)).toContain("Combat (face 3, 9:1), column 3:1 shifted 1 left to 2:1 → exchange");
    expect(attack(20, 4, "full")).toContain(
      "column 2:1 shifted 4 right, stopping at the edge on 3:1 → broken",
    );
    expect(attack(10, -1, "ruling", "fr")).toContain(
      "colonne 1:1 décalée de 1 vers la gauche en moins de 1:1",
    );
    const ranges = programOf(
      `${RANGES}\ndefine d(reach: length) = fire(veteran shifted by 1, reach shifted by 1)`,
    );
    expect(told(ranges, "d", { reach: '3"' })).toContain(
      'Fire (veteran, 3"), row trained, veteran shifted 1 down to elite, column up to 4" shifted 1 right to over 4" up to 8" → 32',
    );
  });
});

describe("a house rule", () => {
  const amending = (...grids) => ({
    "main.grog": `ruleset "All"\n${grids.map((_, at) => `use "${at}.grog"`).join("\n")}`,
    "base.grog": `ruleset "Base"\n${COMBAT}`,
    ...Object.fromEntries(
      grids.map((grid, at) => [
        `${at}.grog`,
        `ruleset "House ${at}"\nuse "base.grog"\namend table combat {\n${grid}\n}`,
      ]),
    ),
  });
  const cells = (program, face, ratios) =>
    ratios.map((ratio) => run(program, "combat", { face, ratio }).result);

  test("changes one column, however it spells the odds", () => {
    const program = programOf(amending("| | 6-4 |\n| 1 | broken |"));
    expect(cells(program, 1, ["1.4", "1.5", "1.9", "2"])).toEqual([
      "repulsed",
      "broken",
      "broken",
      "stalled",
    ]);
    expect(cells(program, 2, ["1.5"])).toEqual(["stalled"]);
    const { trace } = run(program, "combat", { face: 1, ratio: "1.5" });
    expect(coverageOf(program, [trace]).tableRows.total).toBe(3);
  });

  test("adds columns in their places, which shifts then count", () => {
    const program = programOf(amending("| | 1:2 | 5:2 | 4:1 |\n| 1, 2 | stalled | exchange | broken |"));
    const { heading } = program.rules.find((rule) => rule.kind === "table");
    expect(heading.columns).toEqual(["under 1:2", "1:2", "1:1", "3:2", "2:1", "5:2", "3:1", "4:1"]);
    expect(cells(program, 1, ["0.4", "0.5", "2.4", "2.5", "3.9", "4"])).toEqual([
      "repulsed",
      "stalled",
      "stalled",
      "exchange",
      "exchange",
      "broken",
    ]);
    const shifted = (by) => run(program, "attack", { ours: 2, theirs: 1, by }, { dice: [1] }).result;
    expect([2, 3].map(shifted)).toEqual(["exchange", "broken"]);
  });

  test("clashes with another in whichever order they are used", () => {
    const [changed, added] = ["| | 3:1 |\n| 1 | stalled |", "| | 4:1 |\n| 1 | broken |"];
    for (const files of [amending(changed, added), amending(added, changed)])
      expect(said(files)).toEqual([expect.stringContaining("amendments-clash")]);
  });

  test("cannot split a row that is shifted, or add odds below the first", () => {
    const files = amending("| | 1:1 |\n| 1 | broken |");
    files["main.grog"] += "\ndefine d = combat(3 shifted by -1, 1)";
    expect(said(files)).toEqual([expect.stringContaining("the row 1, 2 is split")]);
    const below = 'ruleset "House"\nuse "base.grog"\namend table t {\n| odds | n |\n| 1:2 | 0 |\n}';
    expect(said({ "main.grog": below, "base.grog": `ruleset "Base"\n${numbered(["1:1"])}` })).toEqual([
      expect.stringContaining("odds start at 1:1"),
    ]);
  });
});
