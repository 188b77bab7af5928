import { expect, test } from "vitest";
import { analysedForSheet } from "../../tools/api/sheet/load.js";
import { sheetOf } from "../../compiler/wording/sheet.js";
import { asMarkdown } from "../../tools/api/sheet/markdown.js";
import { specialsIn } from "../../runtime/codec/index.js";
import { projectOf } from "../support/armies.js";
import { programOf, run } from "../support/rules.js";

function fromCsv(csv) {
  const rules = `ruleset "R"\nrecord Regiment {\n name: text\n motto: text = "?"\n}\ncatalogue regiments of Regiment from "./r.csv"`;
  const { program, diagnostics } = projectOf({ "main.grog": rules, "r.csv": `Name,Motto\n${csv}\n` }).check(
    "main.grog",
  );
  return {
    codes: diagnostics.map(({ code }) => code),
    entries: program.schema.catalogues[0].entries.map(({ value }) => [value.name, value.motto]),
  };
}

test.each([
  ["Kings Own Foot Regt.,", ["doubtful-row"], 1],
  ["* All of them are foot.,", [], 1],
  ["Kings Own Foot Regt.,Onward", [], 2],
  ["#1 Platoon,", [], 2],
])("the row %s is never lost in silence", (row, codes, count) => {
  const read = fromCsv(`Guards,First\n${row}`);
  expect([read.codes, read.entries.length]).toEqual([codes, count]);
});

test.each([
  ["«Les Diables»", "«Les Diables»"],
  ['"""Semper fi"""', '"Semper fi"'],
  ["'Ard as nails", "'Ard as nails"],
  ["'45", "'45"],
  ["'1-2", "1-2"],
  ["'=A", "=A"],
])("the text cell %s is %s", (cell, text) => {
  expect(fromCsv(`Guards,${cell}`)).toEqual({ codes: [], entries: [["Guards", text]] });
});

test("escaped braces are printed, even beside a placeholder of the same name", () => {
  const rules = String.raw`ruleset "R"
unit Mage { mana: integer = 0 }
special fiery for Mage "It costs \{R\}." not enforced
define spell(red: integer) -> text = text("\{red\} is {red}")`;
  expect(run(programOf(rules), "spell", { red: 2 }).result).toBe("{red} is 2");
  expect(
    asMarkdown(
      sheetOf(
        analysedForSheet("main.grog", () => rules),
        "en",
      ).sheet,
    ),
  ).toContain("It costs {R}.");
});

const SQUADS = `ruleset "R"
unit Squad {
  hit: optional 2..6
  points: integer = 0
  brave: boolean = no
  share: fraction = 1
}
special fast(extra: length) for Squad "Fast." not enforced
special scout(extra: length) for Squad "Scouts." not enforced
special hates(foe: text) for Squad "Hates." not enforced
special sang_froid for Squad "Calm." not enforced
special fast_2 for Squad "Another rule." not enforced
define same(squad: Squad) -> Squad = squad
`;

/** What a field comes to from a cell, and from input. */
function readBothWays(field, text) {
  const program = programOf(`${SQUADS}catalogue squads of Squad {\n| Name | ${field} |\n| A | ${text} |\n}`);
  return [{ is: "A" }, { name: "A", [field]: text }].map(
    (squad) => run(program, "same", { squad }).result[field],
  );
}

test.each([
  ['Fast 1½", Scout 6"', ["fast", "scout"]],
  ['Fast 1,5"; Scout 6"', ["fast", "scout"]],
  ['Fast 2", Hates "orcs, elves", Scout (6")', ["fast", "hates", "scout"]],
  ["SangFroid • Sang-froid", ["sang_froid", "sang_froid"]],
  ["Nil", []],
])("%s lists %j", (text, rules) => {
  const { read } = specialsIn(text, { kind: "list", of: { kind: "special" } }, programOf(SQUADS).schema);
  expect(read.map(({ rule }) => rule)).toEqual(rules);
  const [inCell, asInput] = readBothWays("specials", text);
  expect(inCell).toEqual(asInput);
});

test.each([
  ["hit", "3+", 3],
  ["hit", "-", null],
  ["hit", "Nil", null],
  ["points", "100 pts", 100],
  ["points", "1 200", 1200],
  ["brave", "Y", true],
  ["brave", "✓", true],
  ["brave", "✗", false],
  ["share", "50%", "1/2"],
])("%s may be %s in a cell and as input", (field, text, value) => {
  expect(readBothWays(field, text)).toEqual([value, value]);
});
