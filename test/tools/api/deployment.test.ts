import { Box, point, Polygon } from "@flatten-js/core";
import { describe, expect, test } from "vitest";
import { beginGame, checkScenario, openScenario, parseSave, replayed } from "../../../tools/api/play.js";
import { projectOf, refusals } from "../../support/armies.js";

const RULES = `ruleset "Ranks"
terrain Ground { woods }
unit Model { base: base = rectangular_base(20 mm, 20 mm) }
unit Band {
  points: 0..99 = 10
  models: list of Model
}
side { bands: list of Band }
upgrade recruit(band: Band) costs 5 { band.models += Model() }
action wait(band: Band) {}
sequence { each turn { each side in order { each band in side.bands takes wait } } }
victory { draw after 1 turns }
`;
const ARMY = `army: Levy
limit: 100
bands:
  - { name: Spears, copies: 2, models: [{ copies: 12 }] }
  - { name: Bows, upgrades: [Recruit], models: [{ copies: 5 }] }
`;
const MM = 1000;
const rules = projectOf({ "main.grog": RULES }).load("main.grog");

function open(sides: string, army = ARMY, terrain = "[]") {
  const project = Object.assign(projectOf({ "armies/levy.yaml": army }), { load: () => rules });
  const text = `ruleset: main.grog\nbattlefield: { width: 1000 mm, depth: 600 mm, terrain: ${terrain} }\nsides:\n${sides}`;
  return openScenario(project, "s.yaml", text);
}

const side = (name: string, rest: string): string =>
  `- { name: ${name}, army: ./armies/levy.yaml, ${rest} }\n`;
const modelsOf = (state, index: number) => state.sides[index].bands.flatMap(({ models }) => models);

/** In millimetres, and a hundredth of one smaller all round. */
function square({ position: { x, y, facing } }): Polygon {
  const [middle, half] = [point(x / MM, y / MM), 9.99];
  return new Polygon(new Box(middle.x - half, middle.y - half, middle.x + half, middle.y + half)).rotate(
    (-facing * Math.PI) / 180,
    middle,
  );
}

function expectLegal(models, corners: [number, number][]): void {
  const [zone, squares] = [new Polygon(corners), models.map(square)];
  expect(squares.filter(({ vertices }) => !vertices.every((corner) => zone.contains(corner)))).toEqual([]);
  expect(squares.filter((each) => each.intersect(zone).length > 0)).toEqual([]);
  for (const [index, { position }] of models.entries())
    for (const other of models.slice(0, index))
      expect(Math.hypot(position.x - other.position.x, position.y - other.position.y)).toBeGreaterThan(
        19.99 * MM,
      );
}

describe("an army in a zone", () => {
  test.each([
    [
      "near 150 mm",
      "far 150 mm",
      0,
      [
        [0, 0],
        [1000, 0],
        [1000, 150],
        [0, 150],
      ],
    ],
    [
      "far 150 mm",
      "near 150 mm",
      180,
      [
        [0, 450],
        [1000, 450],
        [1000, 600],
        [0, 600],
      ],
    ],
    [
      "left 100 mm",
      "right 100 mm",
      90,
      [
        [0, 0],
        [100, 0],
        [100, 600],
        [0, 600],
      ],
    ],
    [
      "[1000 0 mm, 1000 300 mm, 600 0 mm]",
      "left 100 mm",
      270,
      [
        [1000, 0],
        [1000, 300],
        [600, 0],
      ],
    ],
    [
      "[0 0 mm, 300 300 mm], facing: 45",
      "right 100 mm",
      45,
      [
        [0, 0],
        [300, 0],
        [300, 300],
        [0, 300],
      ],
    ],
    [
      "[0 0 mm, 400 0 mm, 400 200 mm, 200 60 mm, 0 200 mm]",
      "far 100 mm",
      0,
      [
        [0, 0],
        [400, 0],
        [400, 200],
        [200, 60],
        [0, 200],
      ],
    ],
  ])("stands inside %s, together and facing the enemy", (zone, enemy, facing, corners) => {
    const sides = side("Red", `zone: ${zone}`) + side("Blue", `zone: ${enemy}`);
    const { state } = open(sides);
    const models = modelsOf(state, 0);
    expect(models).toHaveLength(30);
    expectLegal(models, corners);
    expect(new Set(models.map(({ position }) => position.facing))).toEqual(new Set([facing]));
    for (const band of state.sides[0].bands)
      for (const [index, { position }] of band.models.entries()) {
        const gaps = band.models
          .slice(0, index)
          .map((other) => Math.hypot(position.x - other.position.x, position.y - other.position.y));
        if (index > 0) expect(Math.min(...gaps)).toBeLessThan(25.01 * MM);
      }
    expect(modelsOf(open(sides).state, 0).map(({ position }) => position)).toEqual(
      models.map(({ position }) => position),
    );
  });

  test("fills a zone of exactly its area, and is refused one that is smaller", () => {
    const { state } = open(side("Red", "zone: [0 0 mm, 200 60 mm]"));
    expectLegal(modelsOf(state, 0), [
      [0, 0],
      [200, 0],
      [200, 60],
      [0, 60],
    ]);
    expect(refusals(() => open(side("Red", "zone: [0 0 mm, 199 60 mm]")))).toEqual([
      expect.stringMatching(/^s.yaml:4 sides #1, zone: is too small/),
    ]);
  });

  test("keeps out of terrain where it can, and leaves reserves off the table", () => {
    const woods = "[{ kind: woods, area: [0 0 mm, 600 0 mm, 600 200 mm, 0 200 mm] }]";
    const { state } = open(
      side("Red", "zone: near 150 mm"),
      `${ARMY}  - { models: [{ position: none }] }`,
      woods,
    );
    const models = modelsOf(state, 0);
    expect(models.pop().position).toBeNull();
    expectLegal(models, [
      [600, 0],
      [1000, 0],
      [1000, 150],
      [600, 150],
    ]);
  });

  test("needs one", () => {
    expect(refusals(() => open(side("Red", "limit: 90")))).toEqual([
      expect.stringContaining("zone: is missing"),
    ]);
  });
});

describe("a side that names an army", () => {
  const both =
    side("Red", "zone: near 150 mm") + side("Blue", "zone: far 150 mm, bands: [{ name: Bows, points: 1 }]");

  test("shares no name with the other, and takes the scenario's changes", () => {
    const { state } = open(both);
    expect(state.sides[1].bands.map(({ name, points }) => `${name} ${points}`)).toEqual([
      "Blue Spears 1 10",
      "Blue Spears 2 10",
      "Blue Bows 1",
    ]);
    expect(state.sides[0].bands[2]).toMatchObject({ name: "Red Bows", points: 15 });
    expect(state.sides[0].bands[2].models.at(-1)).toMatchObject({
      name: "Red Bows 6",
      side: { name: "Red" },
    });
  });

  test("is saved whole", () => {
    const game = beginGame(open(both), { seed: 1 });
    const again = replayed(parseSave(JSON.stringify(game.save())), rules).game;
    expect(modelsOf(again.state, 1).map(({ position }) => position)).toEqual(
      modelsOf(game.state, 1).map(({ position }) => position),
    );
  });

  test("has each fault put to the file that holds it", () => {
    const red = side("Red", "zone: near 150 mm");
    expect(refusals(() => open(red, ARMY.replace("copies: 5", "coppies: 5")))).toEqual([
      expect.stringMatching(/^armies\/levy.yaml:5 bands #2, models #1, coppies: /),
    ]);
    expect(refusals(() => open(red, `${ARMY}  - { models: [{ position: 2 0 m }] }`))).toEqual([
      expect.stringMatching(/^armies\/levy.yaml:6 bands #3, models #1, position/),
    ]);
    expect(refusals(() => open(both.replace("points: 1", "points: x")))).toEqual([
      expect.stringMatching(/^s.yaml:5 sides #2, bands #1, points/),
    ]);
    expect(refusals(() => open(both.replace("Bows", "Bow")))).toEqual([
      expect.stringMatching(/^s.yaml:5 .*one of the army's units/),
    ]);
    expect(refusals(() => open(red.replace("levy", "lost")))).toEqual([
      expect.stringMatching(/^s.yaml:4 .*lost.yaml cannot be read/),
    ]);
    expect(checkScenario(open(red, ARMY.replace("100", "34")), "error")).toMatchObject([
      { code: "over-limit", file: "armies/levy.yaml", line: 2 },
    ]);
    expect(checkScenario(open(side("Red", "zone: near 150 mm, limit: 34")), "error")).toMatchObject([
      { file: "s.yaml", line: 4 },
    ]);
  });

  test("units that are written in the scenario buy upgrades too", () => {
    const { state } = open(
      "- { name: Red, zone: near 50 mm, bands: [{ name: Bows, upgrades: [Recruit] }] }\n" +
        side("Blue", "zone: far 150 mm"),
    );
    expect(state.sides[0].bands[0]).toMatchObject({
      name: "Bows",
      points: 15,
      models: [{ position: { facing: 0 } }],
    });
    expect(state.sides[1].bands[2].name).toBe("Blue Bows");
  });
});

describe("an upgrade reads the limit", () => {
  const banners = RULES.replace(
    "side { bands: list of Band }",
    "side { bands: list of Band, army_limit: 0+ = 0 }",
  ).concat(
    'upgrade banner(band: Band) { require band.side.army_limit >= 1000 else "Not at {band.side.army_limit}." }',
  );
  const BANDS = "bands: [{ upgrades: [Banner] }]";
  const breaches = (limit: number, red: string): string[] => {
    const project = projectOf({ "main.grog": banners, "a.yaml": `army: A\nlimit: ${limit}\n${BANDS}` });
    const text = `ruleset: main.grog\nsides: [{ name: Red, ${red} }, { name: Blue }]`;
    const loaded = project.load("main.grog");
    const scenario = openScenario(Object.assign(project, { load: () => loaded }), "s.yaml", text);
    return checkScenario(scenario, "error").map(({ message }) => message);
  };

  test.each([
    ["of an army file", 2000, "army: ./a.yaml", []],
    ["of a scenario, above the file's", 500, "army: ./a.yaml, limit: 1000", []],
    ["of a scenario, below the file's", 2000, "army: ./a.yaml, limit: 999", ["Not at 999."]],
    ["of a side that is written out", 0, `limit: 1000, ${BANDS}`, []],
  ])("%s", (_, limit, red, wanted) =>
    expect(breaches(limit, red)).toEqual(wanted.map((each) => expect.stringContaining(each))),
  );
});
