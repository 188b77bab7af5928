import { expect, test } from "vitest";
import { decode, scenarioSchema } from "../../runtime/codec/index.js";
import { grognard } from "../support/cli.js";
import { compile, scratchFolder, typeErrors } from "../support/modules.js";
import { check, codes, holds, programOf, thrownBy } from "../support/rules.js";

const RULES = `
kind Grade = green, veteran
table nerve_of(grade: Grade) -> integer {
  | grade | nerve |
  | green | 1 |
  | veteran | 3 |
}
record Band {
  morale: integer = figures + grade.nerve_of
  figures: 0..12 = size
  size: 1..30
  grade: Grade = green
}
table bands(n: 1..2) -> Band {
  | n | Size | Figures |
  | 1 | 4 | |
  | 2 | 4 | 2 |
}
procedure raised -> integer = Band(size: roll d6, grade: veteran).morale
`;
const BAND = { kind: "record", name: "Band" };

test("a default reads other fields, in code and in a table, and each value is worked out once", () => {
  holds(
    `expect Band(size: 8).morale is 9 and Band(size: 8, figures: 2, grade: veteran).morale is 5
     expect bands(1).morale is 5 and bands(2).morale is 3
     expect chance(raised() is 9) is 1/6`,
    RULES,
  );
});

test("it follows an amended cell, unless the row gave it", () => {
  const main = `use "./base.grog"\namend table bands {\n| n | Size |\n| 1, 2 | 6 |\n}`;
  const { rows } = programOf({ "main.grog": main, "base.grog": RULES }).rules.find(
    ({ heading }) => heading.name === "bands",
  );
  expect(rows.map(({ cells }) => cells[0].value.figures)).toEqual([6, 2]);
});

test("input and a compiled module agree, and refuse a value outside the field's range", async () => {
  const program = programOf(RULES);
  const { load, entry } = await compile(program);
  const { createBand, parseBand } = await load();
  for (const make of [(json) => decode(json, BAND, program.schema), parseBand, createBand]) {
    expect(make({ size: 8, grade: "veteran" })).toEqual({
      morale: 11,
      figures: 8,
      size: 8,
      grade: "veteran",
    });
    expect(thrownBy(() => make({ size: 20 })).message).toMatch(/figures.*20/);
  }
  expect(typeErrors([entry])).toEqual([]);
}, 60_000);

test("the command refuses a value outside the field's range, and a simulation's workers work the default out", () => {
  const folder = scratchFolder({
    "main.grog": `${RULES}procedure rally(band: Band) -> integer = band.morale * roll d1`,
  });
  const { status, stderr } = grognard(["run", "main.grog", "rally", "band.size=20"], folder);
  expect([status, stderr]).toEqual([1, expect.stringMatching(/bad-input[^]*band\.figures.*0 to 12.*20/)]);
  const words = [
    "simulate",
    "main.grog",
    "rally",
    "band.size=8",
    "--trials",
    "10",
    "--workers",
    "2",
    "--json",
  ];
  expect(grognard(words, folder).json().outcomes).toMatchObject([{ value: 9, count: 10 }]);
});

test("a scenario need not give it", () => {
  const { schema } = programOf(`${RULES}\nside { bands: list of Band }`);
  expect(scenarioSchema("", schema).$defs.Band.required).toEqual(["size"]);
});

test("a name that is a constant or a member still means that", () => {
  holds(
    "expect R(size: 9, light: heavy).figures is 2 and R(light: heavy).weight is light and R().total is 3",
    `kind Weight = light, heavy
     constant size = 2
     record R { size: integer = 5, figures: integer = size, light: Weight = light, weight: Weight = light, x: integer = 7, total: integer = sum(x for x in [1, 2]) }`,
  );
});

test("a ring is reported, within a record or between two", () => {
  expect(
    check("record R { a: integer = b, b: integer = a + 1 }").diagnostics.map(({ message }) => message),
  ).toEqual([expect.stringMatching(/R\.a.*R\.b.*R\.a/)]);
  expect(
    codes("unit A { bs: list of B, x: integer = sum(b.y for b in bs) }\nunit B { a: A, y: integer = a.x }"),
  ).toEqual(["circular 1"]);
});

test("it cannot roll, or need a game", () => {
  expect(codes("record R { a: integer, b: integer = a + roll d6 }")).toEqual(["impure 1"]);
  expect(codes("unit U { a: integer, b: integer = a + game.turn }")).toEqual(["not-fixed 1"]);
});
