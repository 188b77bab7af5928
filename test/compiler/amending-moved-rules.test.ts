// A ruleset may move a table into a catalogue, or a modifier line into a special rule, under its house rules.
import { describe, expect, test } from "vitest";
import { check, errors, programOf, run } from "../support/rules.js";

const BASE = `
ruleset "Base"
kind Troops = foot, horse, guns, boats
record Profile { move: length, save: optional 2..6, cost: integer = 1 }
catalogue profile of Profile {
  | Troops | Move | Save |
  | Foot   | 4"   | 5+   |
  | Horse  | 8"   | -    |
  | Guns   | 2"   | -    |
}
unit Squad { elite: boolean = no, pace: length = profile(foot).move }
catalogue squads of Squad {
  | Name   | Elite |
  | Guards | Yes   |
}
modifiers to_hit(squad: Squad) { aimed: +1 }
modifiers morale(squad: Squad) { officer: +1 }
special elite for Squad {
  held by squad where squad.elite
  as squad in to_hit: +10
  as squad in morale: +20
}
procedure totals -> list of integer = [to_hit(squads("Guards")), morale(squads("Guards")), to_hit(Squad())]
procedure moves -> list of length = [each.move for each in profile] + Squad().pace
procedure row(troops: Troops) -> Profile = profile(troops)
`;
const house = (title, lines, under = "base") => `ruleset "${title}"\nuse "./${under}.grog"\n${lines}`;
const one = (lines) => ({ "main.grog": house("A", lines), "base.grog": BASE });
const both = (a, b) => ({
  "main.grog": 'use "./a.grog"\nuse "./b.grog"',
  "a.grog": house("A", a),
  "b.grog": house("B", b),
  "base.grog": BASE,
});
const resultOf = (files, rule, values = {}) => run(programOf(files), rule, values).result;
const said = (files) => check(files).diagnostics.map(({ message, hint }) => `${message} ${hint}`);
const table = (...rows) => `amend table profile {\n${rows.join("\n")}\n}`;

describe("amend table, of a catalogue", () => {
  test("it takes a table's keys and code, and the list and the defaults follow", () => {
    const files = one(table("| | move | cost |", '| foot, guns | 2 * 3" | |', "| horse | | 7 |"));
    expect(resultOf(files, "moves")).toEqual(['6"', '8"', '6"', '6"']);
    const { result, trace } = run(programOf(files), "row", { troops: "horse" });
    expect(result).toEqual({ move: '8"', save: null, cost: 7 });
    expect(JSON.stringify(trace)).toContain("A (main.grog:6)");
  });

  test("it adds an entry, withdraws one, and gives a whole record in one cell", () => {
    const files = one(table("| | all |", '| boats | Profile(9") |', "| horse | n/a |", "| guns | |"));
    expect(resultOf(files, "moves")).toEqual(['4"', '2"', '9"', '4"']);
    expect(said(one(table("| | cost |", "| boats | 2 |")))[0]).toContain("no column for move");
  });

  test("it clashes with an amendment of either form, only over one cell", () => {
    const [move, other] = [table("| | move |", '| foot | 1" |'), "amend catalogue profile {\n| Troops |"];
    expect(errors(both(move, `${other} Move |\n| Foot | 3" |\n}`))[0].code).toBe("amendments-clash");
    expect(resultOf(both(move, `${other} Save |\n| Foot | 3+ |\n}`), "row", { troops: "foot" })).toEqual({
      move: '1"',
      save: 3,
      cost: 1,
    });
  });

  test("a heading must be the catalogue's own, and its key a kind", () => {
    const headed = (heading) => one(`amend table ${heading} {\n| | cost |\n| any | 2 |\n}`);
    expect(said(headed("profile(troops: Troops) -> Profile"))[0]).toContain("no column for move");
    expect(said(headed("profile(kind: Troops)"))[0]).toContain("write (troops: Troops) -> Profile");
    expect(said(headed("squads"))[0]).toContain("Write: amend catalogue squads");
  });
});

describe("amend modifiers, of a special rule's line", () => {
  test.each([
    ["remove elite", [1, 21, 1]],
    ["elite: +5 if squad.elite", [6, 21, 1]],
    ["first of {\nnever: +9 if no\nelite: +2\n}", [3, 21, 3]],
  ])("%s", (lines, totals) => {
    expect(resultOf(one(`amend modifiers to_hit {\n${lines}\n}`), "totals")).toEqual(totals);
  });

  test("two house rules may each take it from one list", () => {
    const removing = (list) => `amend modifiers ${list} {\nremove elite\n}`;
    expect(resultOf(both(removing("to_hit"), removing("morale")), "totals")).toEqual([1, 1, 1]);
  });

  test("a house rule that builds on that one may put it back", () => {
    const files = {
      "main.grog": house("B", "amend special elite {\nas squad in to_hit: +3\n}", "a"),
      "a.grog": house("A", "amend modifiers to_hit {\nremove elite\n}"),
      "base.grog": BASE,
    };
    expect(resultOf(files, "totals")).toEqual([4, 1, 1]);
  });

  test("a slip in its name gets a suggestion", () => {
    expect(said(one("amend modifiers to_hit {\nremove elit\n}"))[0]).toContain("Did you mean elite?");
  });
});
