import { expect, test } from "vitest";
import { sheetOf } from "../../../compiler/wording/sheet.js";
import { analysedForSheet } from "../../../tools/api/sheet/load.js";
import { asMarkdown } from "../../../tools/api/sheet/markdown.js";
import { bundledRulesets, locateRules, readRules } from "../../../tools/files/bundled.js";

const BASE = `ruleset "Base"
  kind Troops = foot, horse
  unit U { troops: Troops = foot, points: 0..4 = 4, friends: 0..3 = 0 }
  side { us: list of U }
  record Profile { melee: integer }
  table profile(troops: Troops) -> Profile {
    |       | melee |
    | foot  | 1     |
    | horse | 2     |
  }
  modifiers ground(unit: U, higher: boolean, rough: boolean, flanks: 0..2) keep lowest 2 {
    rough:   -2 if rough and unit.troops is horse
    lower:   -1 if not higher
    flanked: -1 times flanks
  }
  modifiers score(unit: U, range: length, effort: 1..4, rough: boolean) {
    skill:   profile(unit.troops).melee
    terrain: ground(unit, unit.friends > 1, rough, 0)
    far:     -1 times round_down(range / 10 cm)
    trying:  +1 times effort - 1 up to 2
  }
  # Try hard.
  action strive(unit: U, effort: 1..4) costs effort points { unit.friends = 0 }
  sheet "Actions" { strive: "It strives." }`;

const TOLD = `${BASE}
  sheet "Lists" {
    ground: "Rough: horse in a bog."
    ground: "Note: ground matters."
    score: "Skill: its melee figure."
    score: "Trying: points after the first."
  }
  words fr { "Rough: horse in a bog." "Accidenté : des cavaliers dans un marais." }`;

const made = (main, language?, base?) =>
  sheetOf(
    analysedForSheet("main.grog", (path) => ({ "main.grog": main, "base.grog": base })[path]),
    language,
  );
const markdown = (main, language?, base?) =>
  asMarkdown(made(main, language, base).sheet).replaceAll("\\", "");

test.each([
  "| Skill | melee in the “Profile” table (for troops) |",
  "| Terrain | the “Ground” total (higher if friends are over 1, flanks: 0) |",
  "| Far (for each full 10 cm of range) | −1 each |",
  "| Trying (count effort beyond the first; at most 2) | +1 each |",
  "| Rough (if rough and troops are horse) | −2 |",
  "Only the 2 that take off the most count. A line marked “each” is added up first, and counts as one.",
  "Cost in points: 1 to 4, as the player chooses",
])("with no words from its author, a sheet says: %s", (line) => expect(markdown(BASE)).toContain(line));

test("a sentence that opens with a line's name stands for that line, and any other goes beneath", () => {
  const text = markdown(TOLD);
  expect(text).toContain("| Rough (horse in a bog) | −2 |");
  expect(text).toContain("| Skill | its melee figure |");
  expect(text).toContain("| Trying (points after the first; at most 2) | +1 each |");
  expect(text).toContain("- Note: ground matters.");
  expect(markdown(TOLD, "fr")).toContain("(des cavaliers dans un marais) | −2 |");
});

test.each([
  ["rough: -3 if unit.troops is foot", /Rough \(if troops are foot\).* \| −3/],
  ["remove rough", /Taken out: rough/],
])("a house rule drops the words for a line that it changes: %s", (change, expected) => {
  const text = markdown(
    `ruleset "Club"\nuse "./base.grog"\namend modifiers ground { ${change} }`,
    "en",
    TOLD,
  );
  expect(text).toMatch(expected);
  expect(text).not.toContain("bog");
  expect(text).toContain("- Note: ground matters.");
});

test("the help of an action wants translating, though the sheet has other words for it", () => {
  expect(made(BASE, "fr").untranslated.sentences).toContain("Try hard.");
});

test.each(bundledRulesets())("no modifier of %s has brackets within brackets", (name) => {
  const checked = analysedForSheet(locateRules(name), readRules);
  const rows = ["en", "fr"].flatMap((language) => asMarkdown(sheetOf(checked, language).sheet).split("\n"));
  expect(rows.filter((row) => /^\|.*\([^)]*\(/.test(row))).toEqual([]);
});
