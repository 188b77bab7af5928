import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import type { ArmyChange, ArmyPath } from "../../../tools/api/armies.js";
import type { UpgradeChoice } from "../../../tools/api/builder.js";
import { readData } from "../../../tools/api/data.js";
import { nameOfArmy } from "../../../tools/workbench/common/file-kinds.js";
import {
  army,
  changedArmy,
  fielded,
  newArmy,
  recruiting,
  roster,
  wares,
  type ArmyInHand,
} from "../../../tools/workbench/engine/armies.js";
import { inspect } from "../../../tools/workbench/engine/editing.js";
import type { Workspace } from "../../../tools/workbench/engine/workspace.js";
import { refusals } from "../../support/armies.js";

const RULES = readFileSync("test/fixtures/patrol/main.grog", "utf8");
const SCENARIO = readFileSync("test/fixtures/patrol/patrol.yaml", "utf8");
const HEAD = "ruleset: ./main.grog\narmy: Test\n";
const FIRST = ["squads", 0];

const holding = (text: string, more = {}, file = "army.yaml"): Workspace => ({
  entry: "main.grog",
  files: { "main.grog": RULES, [file]: text, ...more },
});
const shown = (text: string, open?: ArmyPath, language = "en"): ArmyInHand =>
  army(holding(text), "army.yaml", open, language);
const changed = (text: string, ...changes: ArmyChange[]): string =>
  changedArmy(holding(text), "army.yaml", changes);
const choicesIn = (text: string): Record<string, UpgradeChoice> =>
  Object.fromEntries(
    shown(text, FIRST).opened?.upgrades.flatMap(({ choices }) => choices.map((each) => [each.name, each])) ??
      [],
  );

test("an army is built from nothing, and its total and breaches follow in either language", () => {
  const add = (is: string): ArmyChange => ({ kind: "add", list: ["squads"], item: { is } });
  const text = changed(
    newArmy("Test", "./main.grog"),
    { kind: "set", path: ["limit"], value: 400 },
    add("Riflemen"),
    add("Scouts"),
    add("Scouts"),
    { kind: "set", path: [...FIRST, "copies"], value: 2 },
    { kind: "upgrade", path: FIRST, name: "extra_figure", times: 3 },
  );
  expect(shown(text).points).toBe(2 * (100 + 3 * 9) + 80 + 80);
  expect(shown(text).reports.map(({ message }) => message)).toEqual([
    "The army costs 414 points, which is 14 over its limit of 400.",
  ]);
  const french = "L'armée coûte 414 points, soit 14 de plus que sa limite de 400.";
  expect(shown(text, undefined, "fr").reports[0]?.message).toBe(french);
  expect(inspect(holding(text).files, "army.yaml", "fr").marks.map(({ message }) => message)).toEqual([
    french,
  ]);
  expect(shown(changed(text, { kind: "remove", path: ["squads", 1] }))).toMatchObject({
    points: 334,
    reports: [],
  });
  expect(shown(changed(text, { kind: "set", path: ["limit"], value: null })).reports).toEqual([]);
});

test("the catalogue is searched by name first, then by weapon and special rule, whatever the accents", () => {
  const found = (query: string, language = "en"): string[] =>
    wares(holding(""), "Squad", query, 30, language).wares.map(({ label }) => label);
  expect(found("")).toEqual(["Riflemen", "Scouts", "Gunners"]);
  expect(found("RIFLE")).toEqual(["Riflemen", "Scouts"]);
  expect(found("gun  machine")).toEqual(["Gunners"]);
  expect(found("stealthy")).toEqual(["Scouts"]);
  expect(found("eclaireurs", "fr")).toEqual(["Éclaireurs"]);
  expect(found("(")).toEqual([]);
});

test("a long catalogue gives only the cards that are asked for", () => {
  const rows = Array.from({ length: 2000 }, (_, at) => `| Band ${at} | ${at % 900} |`).join("\n");
  const rules = holding("", {
    "main.grog": `${RULES}\ncatalogue bands of Squad {\n| Name | Points |\n${rows}\n}\n`,
  });
  expect(wares(rules, "Squad", "", 30, "en")).toMatchObject({ total: 2003, wares: { length: 30 } });
  expect(wares(rules, "Squad", "band 1999", 30, "en").wares).toMatchObject([
    { label: "Band 1999", points: 199 },
  ]);
});

test("an option replaces its rival at its own price, and one that is closed says why", () => {
  expect(choicesIn(`${HEAD}squads: [{ is: Riflemen, upgrades: [Machine gun] }]`)).toMatchObject({
    machine_gun: { taken: 1, points: 15, replaces: [] },
    rocket_tube: { points: 20, replaces: ["machine_gun"], closed: undefined },
    radio: { points: 10, perArmy: 2 },
    extra_figure: { most: 5 },
  });
  const scouts = choicesIn(`${HEAD}squads: [{ is: Scouts, copies: 3 }]`);
  expect(scouts["machine_gun"]?.closed).toContain("too small to carry a machine gun");
  expect(scouts["radio"]?.closed).toContain("An army may have only 2.");
  expect(scouts).not.toHaveProperty("rocket_tube");
});

test("a unit's other values are those that nothing prices, and any that the file gives", () => {
  const settings = (item: string): unknown[] | undefined =>
    shown(`${HEAD}squads: [${item}]`, FIRST).opened?.settings.map(({ key, written }) => [key, written]);
  expect(settings("Scouts")).toEqual([["quality", undefined]]);
  expect(settings("{ is: Scouts, Figures: 4, quality: Veteran }")).toEqual([
    ["Figures", "4"],
    ["quality", "veteran"],
  ]);
});

test("the models and weapons that come with an entry are written out as they are, and can then be upgraded", () => {
  const rules = `ruleset "Teams"
record Gun {
  name: text
  shots: 1..9 = 1
}
unit Model {
  points: 0..99 = 0
  gun: Gun = guns("Rifle")
}
unit Team {
  models: list of Model
}
side {
  teams: list of Team
  drone: boolean = no
  army_points: 0+ = 0
}
catalogue guns of Gun {
  | Name  | Shots |
  | Rifle | 1     |
}
catalogue soldiers of Model {
  | Name     | Points |
  | Private  | 10     |
  | Corporal | 15     |
}
catalogue teams of Team {
  | Name     | Models                |
  | Fireteam | 3 x Private, Corporal |
}
upgrade scope(gun: Gun) costs 4
`;
  const at = (text: string): Workspace => holding(text, { "main.grog": rules });
  const plain = `${HEAD}teams: [Fireteam]`;
  const { whole, opened } = army(at(plain), "army.yaml", ["teams", 0], "en");
  expect(whole.settings.map(({ key }) => key)).toEqual(["drone"]);
  const spelt = changedArmy(
    at(plain),
    "army.yaml",
    opened?.filledLists.flatMap((list) => list.spelling ?? []) ?? [],
  );
  expect(readData(spelt, "").value).toMatchObject({
    teams: [{ is: "Fireteam", models: [{ is: "Private", copies: 3 }, { is: "Corporal" }] }],
  });
  const { path = [], spelling = [] } =
    army(at(spelt), "army.yaml", ["teams", 0, "models", 0], "en").opened?.gear[0] ?? {};
  const scoped = changedArmy(at(spelt), "army.yaml", [
    ...spelling,
    { kind: "upgrade", path, name: "scope", times: 1 },
  ]);
  const after = army(at(scoped), "army.yaml", ["teams", 0, "models", 0], "en");
  expect(after.points).toBe(3 * (10 + 4) + 15);
  expect(after.opened?.gear).toMatchObject([
    { label: "Rifle", spelling: [], upgrades: [{ choices: [{ taken: 1 }] }] },
  ]);
});

test("comments and hand-written keys outlast every kind of change", () => {
  const text = `# For the club night
$schema: ./army.json
${HEAD}description: Painted in 2019.
limit: 500 # agreed with Sam
squads:
  # The line
  - Riflemen # needs basing
  - is: Scouts
    # After the pub
    name: The ferrets # for now
    quality: veteran
    upgrades:
      # Always worth it
      - Radio # spare aerial
      - Extra figure # the corporal
  - Gunners
# The end
`;
  const second = ["squads", 1];
  const after = changed(
    text,
    { kind: "set", path: ["limit"], value: 600 },
    { kind: "set", path: [...FIRST, "copies"], value: 2 },
    { kind: "upgrade", path: second, name: "extra_figure", times: 2 },
    { kind: "remove", path: [...second, "name"] },
    { kind: "remove", path: ["squads", 2] },
    { kind: "add", list: ["squads"], item: { is: "Gunners" } },
  );
  for (const kept of text.match(/# .*|\$schema.*|description.*|quality.*/g) ?? [])
    expect(after).toContain(kept);
  expect(shown(after).points).toBe(200 + (80 + 10 + 18) + 60);
});

test.each([
  "<b>Red</b> & co",
  "“Big” Red",
  "« Les loups »",
  "a: b # c",
  'The "Old" Guard',
  "007",
  "no",
  "L'été, [1]",
  "// x",
])("the name %s comes back as it was typed", (value) => {
  const text = changed(
    `${HEAD}squads: [Scouts]`,
    { kind: "set", path: ["army"], value },
    { kind: "set", path: [...FIRST, "name"], value },
  );
  expect(shown(text, FIRST)).toMatchObject({ title: value, opened: { name: value } });
  expect(nameOfArmy("army.yaml", text)).toBe(value);
  expect(shown(newArmy(value, "./main.grog")).title).toBe(value);
  expect(roster(holding(text), "army.yaml", "en")).not.toContain("<b>Red");
});

test("an army in JSON stays JSON", () => {
  const rules = holding('{"army": "Test", "squads": ["Scouts"]}', {}, "army.json");
  const text = changedArmy(rules, "army.json", [{ kind: "set", path: [...FIRST, "copies"], value: 2 }]);
  expect(JSON.parse(text)).toEqual({ army: "Test", squads: [{ is: "Scouts", copies: 2 }] });
});

test("an army says when it was written for a house rule that is not in force", () => {
  const more = { "house.grog": 'ruleset "House"\nuse "./main.grog"\n' };
  const forHouse = holding("ruleset: ./house.grog\narmy: Test", more);
  expect(army(forHouse, "army.yaml", undefined, "en").writtenFor).toBe("house.grog");
  expect(
    army({ ...holding(HEAD, more), entry: "house.grog" }, "army.yaml", undefined, "en").writtenFor,
  ).toBeUndefined();
});

test("an army takes a side's place in a scenario, along that side's edge", () => {
  const field = (text: string, side: number): string =>
    fielded(
      holding(text, { "games/patrol.yaml": SCENARIO.replace("./main.grog", "../main.grog") }),
      { scenario: "games/patrol.yaml", side, army: "army.yaml", title: "Ours" },
      "en",
    );
  // Blue stands 10" from the far edge.
  expect(readData(field(`${HEAD}squads: [Scouts]`, 1), "").value).toMatchObject({
    title: "Ours",
    sides: [
      { name: "Red", squads: [{ is: "Riflemen" }] },
      { name: "Blue", army: "../army.yaml", zone: 'far 10"' },
    ],
  });
  expect(refusals(() => field(`${HEAD}squads: [{ is: Scouts, copies: 200 }]`, 0))).toEqual([
    expect.stringContaining("no room left"),
  ]);
});

test.each([
  ["a list of units", readFileSync("starter/main.grog", "utf8").replace(/^catalogue[^]*?^}/gm, "")],
  ["units and no side", 'ruleset "Bare"\nunit Ship {\n  guns: 1..99\n}\n'],
  ["no units", 'ruleset "Bare"\n'],
])("the sample for rules with %s gives them a catalogue", (_, rules) => {
  const of = (text: string): ReturnType<typeof recruiting> =>
    recruiting({ entry: "main.grog", files: { "main.grog": text } });
  expect(of(rules).catalogued).toEqual([]);
  const { catalogued, listed } = of(`${rules}\n${of(rules).sample}\n`);
  expect(catalogued).toHaveLength(1);
  expect(listed).toEqual(catalogued);
});
