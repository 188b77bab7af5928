import { describe, expect, test } from "vitest";
import { check, codes, holds, programOf } from "../support/rules.js";

const TYPES = `
kind Class = light_infantry, heavy_cavalry, élite, elite, chef_d_escadron, none
measure pace, paces = 2 cm
record Weapon { name: text }
catalogue weapons of Weapon {
  | Name |
  | Rifle |
  | Sword, long |
}
words fr {
  light_infantry "infanterie légère"
  value "valeur"
}
`;
const inCatalogue = (type, cell, caption = "Value") =>
  `${TYPES}record R { value: ${type} }\ncatalogue rows of R {\n| Name | ${caption} |\n| Row | ${cell} |\n}\nprocedure got -> ${type} = rows("Row").value`;
const inTable = (type, cell, caption = "Value") =>
  `${TYPES}record R { value: ${type}, other: integer }\ntable rows(n: 1..1) -> R {\n| N | ${caption} | Other |\n| 1 | ${cell} | 0 |\n}\nprocedure got -> ${type} = rows(1).value`;
const inColumn = (type, cell, caption = "Value") =>
  `${TYPES}table rows(n: 1..1) -> ${type} {\n| N | ${caption} |\n| 1 | ${cell} |\n}\nprocedure got -> ${type} = rows(1)`;
const said = (files) =>
  check(files).diagnostics.map(({ message, hint }) => `${message} ${hint ?? ""}`.trim());

/** A type, a cell as it is printed, the same value in code, and perhaps the column's caption. */
const CELLS = [
  ["2..6", "3+", "3"],
  ["integer", "−1", "-1"],
  ["length", "1.5E+01", "15 cm", "Value (cm)"],
  ["length", "１５", "15 cm", "Value（cm）"],
  ["integer", "1 200 pts", "1200"],
  ["integer", "'+2", "2"],
  ["dice", "D6+1", "d6+1"],
  ["dice", "2 D6", "2d6"],
  ["length", '12"', '12"'],
  ["length", '1½"', '1.5"'],
  ["length", "2,5 cm", "25 mm"],
  ["length", "3 Paces", "6 cm"],
  ["length", "12", "12 cm", "Value (cm)"],
  ["fraction", "½", "1/2"],
  ["fraction", "1½", "3/2"],
  ["fraction", "0,25", "1/4"],
  ["fraction", "50%", "1/2"],
  ["optional 2..6", "-", "none"],
  ["optional 2..6", "—", "none"],
  ["boolean", "YES", "yes"],
  ["boolean", "Non", "no"],
  ["boolean", "✓", "yes"],
  ["boolean", "–", "no"],
  ["Class", "Light Infantry", "light_infantry"],
  ["Class", "HEAVY-CAVALRY", "heavy_cavalry"],
  ["Class", "Infanterie légère", "light_infantry", "Valeur"],
  ["Class", "Chef d’escadron", "chef_d_escadron"],
  ["Class", "Élite", "élite"],
  ["list of Class", "Light Infantry; Elite", "[light_infantry, elite]"],
  ["list of Class", "None", "[Class.none]"],
  ["text", "Hell's (own) gun", '"Hell\'s (own) gun"'],
  ["Weapon", "RIFLE", 'weapons("Rifle")'],
  ["list of Weapon", "Sword, long, Rifle x2", '[weapons("Sword, long"), weapons("Rifle"), weapons("Rifle")]'],
  ["Weapon", 'Weapon("Pike")', 'Weapon("Pike")'],
];

describe("a datasheet as printed", () => {
  test.each(CELLS)("%s: %s is %s, in a catalogue and in both sorts of table", (type, cell, code, caption) => {
    for (const rules of [inCatalogue, inTable, inColumn])
      holds(`expect got() is ${code}`, rules(type, cell, caption));
  });

  test("a header has spaces and capitals, and N/A is no value", () => {
    const record = `kind Class = light_infantry, guns
      record Profile { class: Class, to_hit: optional 2..6, save: optional 2..6, share: fraction, damage: optional dice }`;
    const grid = `{
      | Troops of the line |
      |        |                |        |  |      |       |        |          |
      | Name   | Class          | To Hit |  | SAVE | Share | Damage | Notes    |
      | Rifles | Light Infantry | 3+     |  | N/A  | ½     | D6+1   | Veterans |
      |        |                |        |  |      |       |        |          |
      | Name   | Class          | To Hit |  | SAVE | Share | Damage | Notes    |
      | Crew   | Guns           | —      |  | -    | 1     | N/A    |          |
      | * Crews never charge. |
    }`;
    const expected = (key) => `expect rows(${key("rifles")}) is Profile(light_infantry, 3, none, 1/2, d6+1)
      expect rows(${key("crew")}) is Profile(guns, none, none, 1, none)`;
    const quoted = (name) => `"${name[0].toUpperCase()}${name.slice(1)}"`;
    holds(expected(quoted), `${record}\ncatalogue rows of Profile ${grid}`);
    holds(expected(String), `${record}\nkind Who = rifles, crew\ntable rows(who: Who) -> Profile ${grid}`);
  });

  test("the header To Hit takes each printed cell, in a table and in a catalogue", () => {
    const cells = [
      ["Class", "Light Infantry", "light_infantry"],
      ["optional 2..6", "N/A", "none"],
      ["optional 2..6", "-", "none"],
      ["optional 2..6", "—", "none"],
      ["fraction", "½", "1/2"],
      ["dice", "D6+1", "d6+1"],
    ];
    for (const [type, cell, code] of cells)
      for (const rules of [inCatalogue, inTable])
        holds(
          `expect got() is ${code}`,
          rules(type, cell, "To Hit").replace(/(?<=R \{ |\)\.)value/g, "to_hit"),
        );
  });

  test("an empty characteristic is an empty cell", () => {
    holds(
      `expect sheets("Grot").save is "" and sheets("Grot").armour is none and sheets("Boss").save is "4+"`,
      `record Sheet { save: text, armour: optional integer, move: text }
       catalogue sheets of Sheet {
         | Name | Save | Armour | Move |
         | Grot |      |        | 5"   |
         | Boss | 4+   | 1      | 6"   |
       }`,
    );
  });

  test("a table's keys are read as printed", () => {
    holds(
      `expect t(light_infantry, 1.5") is 1 and t(elite, 1.6") is 2 and t(heavy_cavalry, 6.1") is 6
       expect u(3, yes) is 1 and u(4, no) is 2 and u(9, no) is 3`,
      `${TYPES}table t(class: Class, range: length) -> integer {
         | Troops                | Up to 1½" | Over 1½" up to 6" | More than 6" |
         | Light Infantry, Elite | 1         | 2                 | 3            |
         | Otherwise             | 4         | 5                 | 6            |
       }
       table u(hits: integer, in_cover: boolean) -> integer {
         | Hits      | In Cover | Losses |
         | 3 or less | Any      | 1      |
         | 4 to 5    | Yes, No  | 2      |
         | 6 ou plus | Any      | 3      |
       }`,
    );
  });

  test("a table that was accepted as code means what it did", () => {
    holds(
      `expect a(1) is heavy and b(1) is [1, 0] and c(open, cover) is 1 and d(1) is 2 and e(1).range is 3`,
      `kind Weight = light, heavy
       kind Cover = cover, open
       record Arm { range: integer }
       constant Light = heavy
       table a(n: 1..1) -> Weight {\n| | |\n| 1 | Light |\n}
       table b(n: 1..1) -> list of integer {\n| n | |\n| 1 | 1,000 |\n}
       table c(from: Cover, Cover: Cover) -> integer {\n| | cover | open |\n| any | 1 | 2 |\n}
       table d(n: 1..1) -> integer {\n| 1 | 2 |\n| 1 | 2 |\n}
       table e(n: 1..1) -> Arm {\n| n | Range |\n| 1 | Arm(3) |\n}`,
    );
  });
});

describe("a cell that could mislead", () => {
  test.each([
    ["integer", "1,000", "1,000 could mean 1000 or 1"],
    ["fraction", "1,500", "1,500 could mean 1500 or 1.5"],
    ["length", "12", "12 has no unit"],
    ["fraction", "02-Jan", "02-Jan is a date"],
    ["fraction", "1 févr.", "1 févr. is a date"],
    ["Class", "ÈLITE", "ÈLITE could be élite or elite"],
    ["list of fraction", "1,5 ; 2", "1,5 ; 2 has a comma that could be part of a number"],
    ["integer", "3*", "3* is not a whole number"],
  ])("%s: %s is named with its row and column", (type, cell, words) => {
    const [inRows, inLines] = [inCatalogue, inTable].map((rules) => said(rules(type, cell)));
    expect(inRows).toEqual([expect.stringContaining(`In the row Row, under Value, ${words}`)]);
    expect(inLines).toEqual([expect.stringContaining(`In the row 1, under Value, ${words}`)]);
  });

  test("a range is not taken for a subtraction, nor a slip for an entry", () => {
    expect(said(inCatalogue("integer", "2-6"))[0]).toContain("2-6 is not a whole number");
    expect(said(inCatalogue("Weapon", "Rifel"))[0]).toContain("Did you mean Rifle?");
  });

  test("an unknown column, a second entry of one name and a row with no name are each reported once", () => {
    const rules = (rows) =>
      `record R { skill: 2..6 = 4 }\ncatalogue all of R {\n${rows}\n}\nprocedure p -> R = all("A")`;
    expect(said(rules("| Name | Skil |\n| A | 3 |"))).toEqual([
      "R has no field for the column Skil. Did you mean skill?",
    ]);
    expect(codes(rules("| Name | Skill |\n| A | 3 |\n| a | 4 |"))).toEqual(["duplicate 5"]);
    expect(codes(rules("| Name | Skill |\n| A | 3 |\n| | 4 |"))).toEqual(["bad-cell 5"]);
  });

  test("a bare number under a caption in per cent is refused, and D66 is doubted", () => {
    expect(said(inCatalogue("fraction", "50", "Value (%)"))[0]).toContain("50 could mean 50 or 50%");
    for (const rules of [inCatalogue, inTable])
      expect(check(rules("dice", "D66")).diagnostics.map(({ code }) => code)).toEqual(["doubtful-dice"]);
  });

  test("no entry is taken for a note in silence", () => {
    const rules = (rows) => `record R { a: integer = 1 }\ncatalogue all of R {\n${rows}\n}`;
    holds("expect count(all) is 2", rules("| Name |\n| 1st Rgt. of Foot Gds. |\n| Guns: |\n| * A note. |"));
    expect(codes(rules("| Name | A |\n| Guards |\n| Line | 2 |"))).toContain("doubtful-row 4");
  });

  test("a catalogue's cell may hold what would be code elsewhere", () => {
    const [{ entries }] = programOf(
      `record R { name: text }\ncatalogue all of R {\n| Name |\n| a ( { |\n| "b | c" |\n| d \\| #1 ) } |\n}`,
    ).schema.catalogues;
    expect(entries.map(({ name }) => name)).toEqual(["a ( {", "b | c", "d | #1 ) }"]);
  });
});
