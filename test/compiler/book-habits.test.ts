// Rules and cells that are written as a book prints them.
import { describe, expect, test } from "vitest";
import { check, holds } from "../support/rules.js";

describe("as a book prints it", () => {
  const GEAR = `record Weapon { name: text, range: length }
unit Squad { weapon: Weapon = weapons("Claws") }
special feel_no_pain(score: 2..6) for Squad not enforced
special reroll_ones for Squad not enforced
catalogue weapons of Weapon {\n| Name | Range |\n| Claws | Melee |\n}`;
  const MELEE = `${GEAR}\nconstant melee = 1"`;

  test.each([
    ["costs 1 {\ngive squad feel_no_pain 6+\n}", "feel_no_pain(6)"],
    ["costs 1 {\ngive squad feel_no_pain(6+)\n}", "feel_no_pain(6)"],
    ["costs 1 {\nrequire squad has feel_no_pain 5+\n}", "feel_no_pain(5)"],
    ["costs 6 pts", "Leave out pts: costs 6"],
    ["costs 6 points {\n}", "Leave out points: costs 6"],
    ['costs 1 {\nsquad.weapon = "Claws"\n}', 'weapons("Claws")'],
    ['costs 1 {\nrequire squad.weapon is "Claws"\n}', 'weapons("Claws")'],
    ["\nprocedure charge(gap: length) -> boolean = roll 2d6 >= gap", '* 1"'],
  ])("%j is told its fix", (rest, fix) => {
    const found = check(`${MELEE}\nupgrade u(squad: Squad) ${rest}`).diagnostics.filter(
      ({ severity }) => severity === "error",
    );
    expect(found.map(({ hint }) => hint)).toEqual([expect.stringContaining(fix)]);
  });

  test("a word in a cell is a constant, in any letter case", () => {
    expect(check(GEAR).diagnostics.map(({ hint }) => hint)).toContainEqual(
      expect.stringContaining('constant melee = 1"'),
    );
    const table =
      'constant point_blank = 2"\ntable reach(n: 1..2) -> length {\n| n | Reach |\n| 1 | Point-Blank |\n| 2 | MELEE |\n}';
    holds(
      'expect weapons("Claws").range is 1"\nexpect reach(1) is 2"\nexpect reach(2) is 1"',
      `${MELEE}\n${table}`,
    );
  });

  test("a special rule's hyphens count only where they tell two apart", () => {
    const squads =
      "catalogue squads of Squad {\n| Name | Specials |\n| A | Re-roll Ones, Feel-nopain 5+ |\n}";
    holds(
      'expect squads("A") has reroll_ones\nexpect squads("A") has feel_no_pain(5)',
      `${MELEE}\n${squads}`,
    );
    holds(
      'expect not (squads("A") has reroll_ones)',
      `${MELEE}\nspecial re_roll_ones for Squad not enforced\n${squads}`,
    );
  });
});
