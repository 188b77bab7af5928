import { describe, expect, test } from "vitest";
import {
  changeArmy,
  offersFor,
  upgradesFor,
  writeArmy,
  type ArmyChange,
  type ArmyReview,
} from "../../../tools/api/armies.js";
import { armiesOf, refusals, SKIRMISH } from "../../support/armies.js";

const { source, review } = armiesOf(`${SKIRMISH}
words fr {
  machine_gun "mitrailleuse"
  "{squad} is too small to carry a machine gun." "{squad} manque de bras."
  "{squad} costs more than half the army." "{squad} coûte plus de la moitié de l'armée."
}`);

/** Two more squads keep the force check quiet. */
const withSquad = (squad: string): string =>
  `army: A\nsquads:\n  - ${squad}\n  - { is: Riflemen, copies: 3 }\n`;
const told = ({ reports }: ArmyReview): string[] => reports.map(({ line, message }) => `${line} ${message}`);

describe("an army's points", () => {
  test.each([
    ["Scouts", 80],
    ["{ is: Scouts, copies: 2, upgrades: [Radio] }", 2 * (80 + 10)],
    ["{ is: Scouts, points: 70 }", 70],
    ["{ is: Scouts, upgrades: [Extra figure x3, Grenades] }", 80 + 3 * 9 + 2 * 8],
    ["{ is: Scouts, upgrades: [grenades, 2 × EXTRA-FIGURE, extra_figure] }", 80 + 3 * 9 + 2 * 8],
    ["{ is: Scouts, upgrades: [Mitrailleuse, Extra figure x3] }", 80 + 3 * 9 + 15],
  ])("with %s", (squad, points) => {
    const army = review(withSquad(squad));
    expect([army.points, told(army)]).toEqual([300 + points, []]);
  });

  test("may be the limit, and no more", () => {
    expect(told(review(`limit: 380\n${withSquad("Scouts")}`))).toEqual([]);
    expect(told(review(`limit: 379\n${withSquad("Scouts")}`))).toEqual([
      "1 The army costs 380 points, which is 1 over its limit of 379.",
    ]);
  });

  test("are read by force checks, upgrades and all", () => {
    const text = "army: A\nsquads:\n  - Riflemen\n  - { is: Riflemen, name: Signallers, upgrades: [Radio] }";
    expect(told(review(text))).toEqual(["4 Signallers costs more than half the army."]);
    expect(told(review(text, "fr"))).toEqual(["4 Signallers coûte plus de la moitié de l'armée."]);
  });
});

describe("a breach", () => {
  test.each([
    ["{ is: Scouts, upgrades: [Radio, Radio] }", "Scouts cannot take Radio. It may be taken only once."],
    [
      "{ is: Scouts, upgrades: [Extra figure x6] }",
      "Scouts cannot take Extra figure. It may be taken only 5 times.",
    ],
    ["{ is: Scouts, copies: 4, upgrades: [Radio] }", "Scouts cannot take Radio. An army may have only 2."],
    ["{ is: Scouts, upgrades: [Rocket tube] }", "Scouts cannot take Rocket tube. It is only for Riflemen."],
    [
      "{ is: Scouts, upgrades: [Machine gun] }",
      "Scouts cannot take Machine gun. Scouts is too small to carry a machine gun.",
    ],
    [
      "{ is: Riflemen, name: B, upgrades: [Machine gun, Rocket tube] }",
      "B may take only 1 of these: Machine gun, Rocket tube.",
    ],
  ])("by %s is told once, at its line", (squad, message) => {
    expect(told(review(withSquad(squad)))).toEqual([`3 ${message}`]);
  });

  test("is told in French", () => {
    expect(told(review(withSquad("{ is: Scouts, upgrades: [Machine gun] }"), "fr"))).toEqual([
      "3 Scouts ne peut pas prendre « Mitrailleuse ». Scouts manque de bras.",
    ]);
  });
});

describe("a mistake", () => {
  test("leaves the lists to be mended, and gives no total", () => {
    const army = review(
      "army: A\nsquds: []\nsquads:\n  - { is: Scots }\n  - { is: Scouts, upgrades: [Radoi] }",
    );
    expect(told(army)).toEqual([
      expect.stringMatching(/^2 squds: is not known/),
      expect.stringMatching(/^4 .*did you mean Scouts\?$/),
      expect.stringMatching(/^5 .*did you mean Radio\?$/),
    ]);
    expect([army.isRead, army.points, army.lists[0]?.entries.length]).toEqual([false, undefined, 2]);
  });

  test("a later version is refused", () => {
    expect(review("version: 1\narmy: A").points).toBe(0);
    expect(refusals(() => review("army: A\nversion: 2\nnew: thing"))).toEqual([
      expect.stringMatching(/^army.yaml:2 version: 2 is for a later Grognard/),
    ]);
  });
});

describe("units that hold models", () => {
  const troops = armiesOf(`
record Gun { range: length = 12" }
unit Model {
  points: 0..99 = 10
  gun: Gun = Gun()
}
unit Team {
  points: 0..40 = 5
  models: list of Model
}
side {
  teams: list of Team
  army_limit: optional 0+
}
upgrade recruit(team: Team) { up to 3 times, team.models += Model() }
upgrade cloaks(team: Team) costs 3 * count(team.models)
upgrade raw(team: Team) costs -6
upgrade sights(gun: Gun) costs 2 { gun.range += 6" }
upgrade scouting(side: Side) costs 25
upgrade on_foot(team: Team) { require count(team.models) > 8 else "No." }
upgrade mounted(team: Team) costs 1 { require count(team.models) > 8 else "No." }
upgrades travel = one of on_foot, mounted
force "Small games have one team" {
  require (side.army_limit otherwise 999) > 100 or count(side.teams) is 1 else "Too many."
}`);

  test("a leader and four others are five models", () => {
    const army = troops.review(
      "army: A\nupgrades: [Scouting]\nteams:\n- upgrades: [Cloaks]\n  models: [{ points: 20, gun: { upgrades: [Sights] } }, { copies: 4 }]",
    );
    expect([army.points, told(army)]).toEqual([25 + 5 + 3 * 5 + (20 + 2) + 4 * 10, []]);
    expect(army.lists[0]?.entries[0]?.lists[0]?.entries.map(({ points }) => points)).toEqual([22, 10]);
  });

  test("a model that an upgrade adds is paid for", () => {
    expect(troops.review("army: A\nteams: [{ upgrades: [Cloaks, Recruit x2] }]").points).toBe(
      5 + 2 * (10 + 3),
    );
  });

  test("a cost may be negative, within what the field holds", () => {
    expect(troops.review("army: A\nteams: [{ points: 9, upgrades: [Raw] }]").points).toBe(3);
    expect(told(troops.review("army: A\nteams: [{ upgrades: [Raw] }]"))).toEqual([
      expect.stringContaining("costs -1"),
    ]);
  });

  test("one of a group is owed only by those that could take one", () => {
    expect(
      told(troops.review("army: A\nteams:\n- { name: Few }\n- { name: Many, models: [{ copies: 9 }] }")),
    ).toEqual(["4 Many must take one of these: On foot, Mounted."]);
  });

  test("force checks read the limit", () => {
    expect(told(troops.review("army: A\nlimit: 101\nteams: [{ copies: 2 }]"))).toEqual([]);
    expect(told(troops.review("limit: 100\narmy: A\nteams: [{ copies: 2 }]"))).toEqual(["2 Too many."]);
  });
});

test("rules with no catalogue, points or upgrades take plain records, and warn of an upgrade", () => {
  const plain = armiesOf("unit Band { men: 1..9 = 4 }\nside { bands: list of Band }");
  const { points, lists, reports } = plain.review(
    "army: A\nbands: [{ men: 2, copies: 3, upgrades: [Drum] }]",
  );
  expect([points, lists[0]?.entries[0]?.copies]).toEqual([undefined, 3]);
  expect(reports).toMatchObject([{ severity: "warning", code: "undeclared-upgrade" }]);
});

describe("a builder", () => {
  test("is offered each entry with its cost", () => {
    expect(offersFor(source("").rules, "Squad").map(({ item, points }) => [item, points])).toEqual([
      [{ is: "Riflemen" }, 100],
      [{ is: "Scouts" }, 80],
    ]);
  });

  test("is told what each upgrade would add, and why one is closed", () => {
    const offers = upgradesFor(source(withSquad("{ is: Scouts, upgrades: [Grenades] }")), ["squads", 0]);
    expect(offers.map(({ name, points, taken, closed }) => [name, points, taken, closed])).toEqual([
      ["extra_figure", 9 + 2, 0, undefined],
      ["radio", 10, 0, undefined],
      ["grenades", 10, 1, expect.stringContaining("only once")],
      ["machine_gun", 15, 0, expect.stringContaining("too small")],
    ]);
    const [, radio] = upgradesFor(source(withSquad("Scouts")), ["squads", 1]);
    expect(radio?.closed).toContain("An army may have only 2.");
  });

  test("changes a file and keeps its comments", () => {
    const changes: ArmyChange[] = [
      { kind: "upgrade", path: ["Squads", 0], name: "extra_figure", times: 2 },
      { kind: "upgrade", path: ["Squads", 1], name: "radio", times: 0 },
      { kind: "set", path: ["squads", 1, "copies"], value: 2 },
      { kind: "add", list: ["squads"], item: { is: "Scouts", name: "No: 1" } },
      { kind: "remove", path: ["limit"] },
    ];
    const text =
      "# Ours\narmy: A\nlimit: 9\nSquads:\n  - Scouts # keen\n  - { is: Riflemen, upgrades: [Radio] }\n";
    expect(changes.reduce((so, change) => changeArmy(source(so), change), text)).toBe(
      '# Ours\narmy: A\nSquads:\n  - { is: Scouts, upgrades: [Extra figure x2] } # keen\n  - { is: Riflemen, copies: 2 }\n  - { is: Scouts, name: "No: 1" }\n',
    );
  });

  test("changes only the one of two that share an anchor", () => {
    const text = "army: A\nsquads:\n  - &a { is: Scouts }\n  - *a\n  - { <<: *a, name: C }\n";
    for (const index of [0, 1, 2]) {
      const changed = changeArmy(source(text), {
        kind: "upgrade",
        path: ["squads", index],
        name: "radio",
        times: 1,
      });
      expect(review(changed).points).toBe(80 + 80 + 90);
      expect(review(changeArmy(source(text), { kind: "remove", path: ["squads", index] })).points).toBe(160);
    }
  });

  test("starts from an empty army", () => {
    const text = writeArmy({ army: "007", ruleset: "./main.grog", limit: 500 });
    const army = review(changeArmy(source(text), { kind: "add", list: ["squads"], item: { is: "Scouts" } }));
    expect([army.title, army.limit, army.points]).toEqual(["007", 500, 80]);
  });
});
