// Which entry and catalogue a record came from.
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { changeArmy } from "../../tools/api/armies.js";
import { reportAsJson } from "../../tools/api/input/failure.js";
import { armiesOf } from "../support/armies.js";
import { compiled, interpreted } from "../support/games.js";
import { check, programOf } from "../support/rules.js";

const FACTIONS =
  /```grog title="factions.grog"\n([^]*?)```/.exec(readFileSync("docs/armies.md", "utf8"))?.[1] ?? "";
const RULES = `${FACTIONS}\nupgrade banner(squad: Squad) costs 5`;
const { review, source } = armiesOf(RULES);
const army = (squads: string): string => `army: A\nsquads: [${squads}]`;
const told = (text: string): string[] =>
  check(text).diagnostics.map(({ code, message, hint }) => `${code} ${message} ${hint}`);

describe("an army's entries", () => {
  test.each([
    ["Captain, 2 x Troopers", 70 + 2 * 60, []],
    ["Captain x2", 140, ["There is more than one Captain."]],
    ["{ is: Captain, name: Voss, upgrades: [Banner] }, captain", 145, ["There is more than one Captain."]],
    ["{ is: Troopers, name: Captain }, { is: Captain, name: Voss }", 130, []],
    ["{ is: 3 × troopers, upgrades: [Banner] }", 3 * 65, []],
    ["Troopers x2, { is: Drones, name: Spies }", 170, ["Spies is of another faction."]],
  ])("%s", (squads, points, breaches) => {
    const found = review(army(squads));
    expect([found.points, found.reports.map(({ message }) => message)]).toEqual([points, breaches]);
  });

  test("that are counted take another number of copies", () => {
    const [path, text] = [["squads", 0, "copies"], army("2 x Troopers")];
    expect(review(changeArmy(source(text), { kind: "set", path, value: 3 })).points).toBe(180);
    expect(review(changeArmy(source(text), { kind: "remove", path })).points).toBe(60);
  });

  test("are numbered from 1 for people, and from 0 for programs", () => {
    const { reports } = review(army("Captain, 2 x Troopres"));
    const complaint = 'there is no Squad named "Troopres"; did you mean Troopers?';
    expect(reports).toMatchObject([{ line: 2, message: `squads #2: ${complaint}` }]);
    expect(reports.map(reportAsJson)).toMatchObject([{ message: `squads[1]: ${complaint}` }]);
  });
});

test("a unit keeps its origin through a save, interpreted and compiled", async () => {
  const program = programOf(`${FACTIONS}\naction wait() {\n}\nsequence {\nsides[1] takes wait\n}`);
  const squads = ["Captain x2", { is: "Drones", name: "Spies" }, { name: "Locals", points: 1 }];
  for (const start of [interpreted(program), await compiled(program, { checksTypes: false })]) {
    const { state } = start.load(start({ sides: [{ name: "Red", squads }, { name: "Blue" }] }, {}).save());
    expect(state.sides[0].squads).toMatchObject([
      { name: "Captain 1", entry: "Captain", catalogue: "guard" },
      { name: "Captain 2", entry: "Captain", catalogue: "guard" },
      { name: "Spies", entry: "Drones", catalogue: "swarm" },
      { name: "Locals", entry: "", catalogue: "" },
    ]);
  }
});

describe("a test of origin", () => {
  const asking = (condition: string): string[] =>
    told(`${FACTIONS}\nprocedure p(s: Squad) -> boolean = ${condition}`);

  test.each([
    ['guard("Captain") is not s', /^never-same-unit .*\.entry is "Captain"/],
    ["s is in guard", /^never-same-unit .*\.catalogue is "guard"/],
    ["s is in guard + swarm", /^never-same-unit/],
    ['s is in [guard("Captain"), swarm("Drones")]', /^never-same-unit/],
    ['s.name is in ["Captain", "Drones"]', /^name-for-entry/],
    ["allowed(guard(s.name))", /^name-for-entry .*Write {2}\.entry {2}in place of/],
    ['s.name is guard("Captain").name', /^name-for-entry .*Write {2}\.entry is "Captain"/],
    ["any(t in guard where t.name is s.name)", /^name-for-entry/],
    ["s.catalogue is guard", /^bad-operands .*in quotes/],
    ['s is "Captain"', /^bad-operands .*entry: text/],
    ['s.entry is "Captian"', /^unknown-part .*Did you mean Captain/],
    ['s.catalogue is in ["swarm", "Guard"]', /^unknown-part .*Did you mean guard/],
  ])("%s is reported", (condition, report) => {
    expect(asking(condition)).toEqual([expect.stringMatching(report)]);
  });

  test.each([
    's.name is "Voss"',
    's.entry is ""',
    'any(t in guard where t.name is "Captain")',
    "allowed(guard(s.entry))",
    "s is in s.side.squads",
  ])("%s is sound", (condition) => {
    expect(asking(condition)).toEqual([]);
  });
});
