import { describe, expect, test } from "vitest";
import { codes, holds, programOf } from "../support/rules.js";

const SQUAD = `unit Squad {
  figures: 1..20 = 5
}
`;
const RADIO = `${SQUAD}upgrade radio(squad: Squad) costs 10 "It can call." {
  up to 3 times
  at most 4 per army
  squad.figures += 1
}
upgrade flag(squad: Squad)
upgrades kit = one of radio, flag
`;

describe("an upgrade", () => {
  test("keeps its terms in the program", () => {
    const { upgrades, upgradeGroups } = programOf(RADIO);
    expect(upgrades).toMatchObject([
      { name: "radio", record: "Squad", sentence: "It can call.", perUnit: 3, perArmy: 4 },
      { name: "flag", perUnit: 1 },
    ]);
    expect(upgradeGroups).toEqual([{ name: "kit", members: ["radio", "flag"], least: 1, most: 1 }]);
  });

  test("is called by an example", () => {
    holds("let squad = Squad()\nradio(squad)\nexpect squad.figures is 6", RADIO);
  });

  test("leaves its words free to be names", () => {
    holds(
      "let upgrades = 1\nlet army = 2\nlet only = upgrade(upgrades + army)\nexpect only is 4",
      "define upgrade(only: integer) -> integer = only + 1",
    );
  });

  test.each([
    ["upgrade a costs 1", "bad-upgrade"],
    ["upgrade a(n: integer)", "bad-upgrade"],
    ["upgrade a(one: Squad, other: Squad)", "bad-upgrade"],
    ["upgrade a(squad: Sqad)", "unknown-name"],
    ["upgrade a(squad: Squad) { up to -1 times }", "bad-upgrade"],
    ["upgrade a(squad: Squad) { up to 1 times, up to 2 times }", "duplicate"],
    ["upgrade a(squad: Squad) costs 1/2", "needs-rounding"],
    ["upgrade a(squad: Squad) costs roll d6", "impure"],
    ["upgrade a(squad: Squad) { squad.figures = roll d6 }", "upgrade-in-play"],
    ["upgrade a(squad: Squad) { b() }\nprocedure b() {}", "upgrade-in-play"],
    ['upgrade a(squad: Squad) { only for "Scouts" }', "unknown-name"],
    ["upgrades kit = one of b\nprocedure b() {}", "unknown-name"],
    ["upgrades kit = one of a, b\nupgrade a(squad: Squad)\nupgrade b(side: Side)", "bad-upgrade"],
  ])("%s is reported as %s", (text, code) => {
    expect(codes(SQUAD + text)).toEqual([`${code} 4`]);
  });

  test("is amended in part, and keeps the rest", () => {
    const amended = (text: string): ReturnType<typeof programOf> =>
      programOf({ "main.grog": `use "./base.grog"\n${text}`, "base.grog": `ruleset "Base"\n${RADIO}` });
    const program = amended("amend upgrade radio { up to 2 times }\namend upgrades kit = at most 2 of flag");
    expect(program.upgrades?.[0]).toMatchObject({ sentence: "It can call.", perUnit: 2, perArmy: 4 });
    expect(program.upgradeGroups).toEqual([{ name: "kit", members: ["flag"], least: 0, most: 2 }]);
    expect(amended("amend upgrade radio {\n original(squad)\n original(squad)\n}").upgrades).toHaveLength(2);
  });
});
