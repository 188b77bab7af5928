import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { describe as inWords } from "../../runtime/explain/describe.js";
import { runExamples } from "../../runtime/odds/examples.js";
import { createReferee } from "../../runtime/referee/referee.js";
import { grognard } from "../support/cli.js";
import { compiled, interpreted } from "../support/games.js";
import { compile, scratchFolder, typeErrors } from "../support/modules.js";
import { check, errors, programOf, run } from "../support/rules.js";

const BASE = `ruleset "Base"
  kind Quality = green, trained, veteran
  record Arm { range: length, shots: integer = 1 }
  constant bonus = 1
  table nerve(quality: Quality, losses: 0+) -> integer {
    |                  | 0..2 | 3+  |
    | green            | 8    | n/a |
    | trained, veteran | 6    | 7   |
  }
  table arm(quality: Quality) -> Arm {
    |           | range |
    | otherwise | 4"    |
  }
  modifiers aim(moved: boolean, cover: 0..2) {
    moved: -1 if moved
    first of {
      hard: -3 if cover is 2
      soft: -1 if cover > 0
    }
  }
  define needed(quality: Quality) -> integer = nerve(quality, 0) + bonus
  procedure steady(quality: Quality) -> boolean = roll 2d6 + aim(no, 0) >= needed(quality) and arm(quality).shots > 0
  side { score: integer = 0, points: 0..9 = 3 }
  action scrounge(side: Side) costs 1 points {
    side.score += 1
  }
  phase foraging(side: Side) {
    side takes scrounge
  }
  sequence {
    phase foraging(sides[1])
  }
  example "the base stands" {
    expect nerve(veteran, 1) is 6
  }`;

const house = (title, lines, uses = ["base"]) =>
  `ruleset "${title}"\n${uses.map((name) => `use "${name}.grog"`).join("\n")}\n${lines}`;
const amended = (lines) => programOf({ "base.grog": BASE, "main.grog": house("Club", lines) });
const cell = (key, value) => `amend table nerve {\n| | 1 |\n| ${key} | ${value} |\n}`;

test("the house rule of the design passes, and so do its base's examples", () => {
  const { passed, failed } = grognard(["test", "test/fixtures/house-rule.grog", "--json"]).json();
  const inTour = readFileSync("test/fixtures/tour.grog", "utf8").match(/^example /gm).length;
  expect([passed, failed]).toEqual([inTour + 2, 0]);
  expect(grognard(["check", "test/fixtures/house-rule.grog", "--json"]).json().diagnostics).toEqual([]);
});

describe("what an amendment changes", () => {
  const program = amended(`
    amend table nerve {
      |         | 1 | 4+ |
      | veteran | 5 |    |
      | green   |   | 11 |
    }
    amend table arm {
      |         | shots |
      | veteran | 2     |
    }
    amend modifiers aim at least -4 {
      remove moved
      hard: -2 if cover is 2
      rain: -3
    }
    amend constant bonus = 2
    amend define needed = original(quality) * 10
    amend action scrounge {
      side.score += 5
    }
    amend phase foraging {
      side takes scrounge until done
    }
    example "club" {
      expect (nerve(veteran, losses) for losses in 0..4) is [6, 5, 6, 7, 7]
      expect nerve(trained, 1) is 6 and nerve(green, 1) is 8 and nerve(green, 9) is 11 and not allowed(nerve(green, 3))
      expect arm(veteran) is Arm(4", 2) and arm(green) is Arm(4", 1)
      expect aim(yes, 0) is -3 and aim(no, 1) is -4 and aim(no, 2) is -4
      expect needed(green) is 100
    }`);

  test("only what it names, and the base's examples are not run against it", () =>
    expect(runExamples(program).map(({ example, failure }) => [example.title, failure?.message])).toEqual([
      ["club", undefined],
    ]));

  test("an action keeps its cost, in an amended phase", async () => {
    for (const start of [interpreted(program), await compiled(program)]) {
      const game = start({});
      while (game.decision) game.answer(game.decision.options[0]);
      expect(game.state.sides[0]).toMatchObject({ score: 15, points: 0 });
    }
  });

  test("a trace says which amendment decided, in both back ends", async () => {
    const said = (name, given) => inWords(run(program, name, given), program.schema);
    expect(said("nerve", { quality: "veteran", losses: 1 })).toContain("amended by: Club (main.grog:6)");
    expect(said("nerve", { quality: "trained", losses: 1 })).not.toContain("amended");
    expect(said("aim", { moved: false, cover: 2 })).toMatch(/-2 hard\n +amended by: Club \(main.grog:15\)/);
    expect(said("needed", { quality: "green" })).toMatch(
      /main.grog:19[^]*bonus = 2\n +amended by: Club \(main.grog:18\)/,
    );
    const { load, entry } = await compile(program);
    const module = await load();
    expect(typeErrors([entry])).toEqual([]);
    expect([0, 1, 2, 3].map((losses) => module.nerve("veteran", losses))).toEqual([6, 5, 6, 7]);
    expect(module.explain.steady("veteran", createReferee({ dice: [1, 1] })).trace).toEqual(
      run(program, "steady", { quality: "veteran" }, { dice: [1, 1] }).trace,
    );
  });
});

describe("two amendments", () => {
  const together = (one, other, order = ["a", "z"]) => ({
    "base.grog": BASE,
    "a.grog": house("A", one),
    "z.grog": house("Z", other),
    "main.grog": house("Both", "", order),
  });
  const CLASHES = [
    [cell("veteran", 5), cell("trained, veteran", 5)],
    ["amend modifiers aim {\nremove soft\n}", "amend modifiers aim {\nsoft: -2 if cover > 0\n}"],
    ["amend constant bonus = 2", "amend constant bonus = 3"],
    ["amend procedure steady = true", "amend procedure steady = false"],
    ["amend phase foraging {\n}", "amend phase foraging {\n}"],
  ];

  test.each(CLASHES)("of one thing are an error that names both, in either order: %s", (one, other) => {
    for (const order of [
      ["a", "z"],
      ["z", "a"],
    ]) {
      const found = errors(together(one, other, order));
      expect(found.map(({ code }) => code)).toEqual(["amendments-clash"]);
      expect(`${found[0].file} ${found[0].message}`).toMatch(/a\.grog.*z\.grog:\d|z\.grog.*a\.grog:\d/);
    }
  });

  test("of different cells or fields both apply", () => {
    const arm = (field, value) => `amend table arm {\n| | ${field} |\n| green | ${value} |\n}`;
    const program = programOf(
      together(`${cell("veteran", 5)}\n${arm("shots", 3)}`, `${cell("trained", 4)}\n${arm("range", '9"')}`),
    );
    expect(
      ["trained", "veteran"].map((quality) => run(program, "nerve", { quality, losses: 1 }).result),
    ).toEqual([4, 5]);
    expect(run(program, "arm", { quality: "green" }).result).toEqual({ range: '9"', shots: 3 });
  });

  test("the one that builds on the other wins, even from a chapter that is read first", () => {
    const files = {
      "base.grog": BASE,
      "a.grog": house("A", `${cell("veteran", 5)}\namend define needed = original(quality) + 100`),
      "chapter.grog": `${cell("veteran", 3)}\namend define needed = original(quality) * 2`,
      "main.grog": house("B", "", ["chapter", "a"]),
    };
    expect(check(files).diagnostics).toEqual([]);
    const program = programOf(files);
    const ruling = run(program, "nerve", { quality: "veteran", losses: 1 });
    expect([ruling.result, ruling.trace[0].citations]).toEqual([
      3,
      [{ kind: "amended", text: "B (chapter.grog:3)" }],
    ]);
    expect(run(program, "needed", { quality: "green" }).result).toBe(218);
  });
});

describe("the command line", () => {
  const folder = scratchFolder({
    "coin.grog": `ruleset "Coin"
      option needs: 1..6 = 4
      unit Team { size: integer = 4 }
      side { teams: list of Team, won: boolean = no }
      procedure toss() -> boolean = roll d6 >= needs
      sequence {
        sides[1].won = toss()
        sides[2].won = not sides[1].won
      }
      victory {
        side wins if side.won
      }
      force "Teams of four" {
        require count(side.teams) > 0 else "There is no team."
        for team in side.teams {
          require team.size is 4 else "{team} has {team.size}."
        }
      }`,
    "loaded.grog": house("Loaded", "amend procedure toss = original() or original()", ["coin"]),
    "game.yaml":
      "ruleset: coin.grog\noptions: { needs: 1 }\nsides:\n  - name: A\n    teams:\n      - { name: X, size: 3 }\n      - { name: Y }\n      - { name: Z, size: 5 }\n  - name: B\n",
  });
  const json = (line) => grognard([...line.split(" "), "--json"], folder).json();

  test("compare gives the exact odds before and after, under an option", () => {
    expect(json("compare coin.grog loaded.grog toss --option needs=5").outcomes).toEqual(
      expect.arrayContaining([
        { value: true, before: "1/3", after: "5/9" },
        { value: false, before: "2/3", after: "4/9" },
      ]),
    );
    expect(grognard("compare coin.grog loaded.grog toss".split(" "), folder).stdout).toMatch(
      /yes .* 50.0% +75.0% +\+25.0/,
    );
  });

  test("compare gives a scenario's win rates, with an interval around the true change", () => {
    const [{ winner, interval }] = json(
      "compare coin.grog loaded.grog game.yaml --option needs=4 --games 400 --seed 1",
    ).results;
    expect([winner, interval[0] > 0.1 && interval[0] < 0.25 && interval[1] > 0.25]).toEqual(["A", true]);
  });

  test("a scenario picks an option, a flag wins over it, and a save keeps it", () => {
    expect(json("play game.yaml --bots").state.needs).toBe(1);
    json("play game.yaml --bots --option needs=6 --save a.json");
    expect(json("replay a.json").state.needs).toBe(6);
    expect(json("play game.yaml --option need=2").diagnostics[0].message).toContain("expected needs");
    expect(json("play game.yaml --option needs=7").diagnostics[0].message).toContain("from 1 to 6");
  });

  test("check lists every breach of a force check at its line", () => {
    expect(
      json("check game.yaml").diagnostics.map(({ code, line, message }) => `${code} ${line} ${message}`),
    ).toEqual([
      "illegal-force 6 A: X has 3.",
      "illegal-force 8 A: Z has 5.",
      "illegal-force 9 B: There is no team.",
    ]);
    expect(grognard(["check", "game.yaml"], folder).status).toBe(1);
    expect(grognard(["play", "game.yaml", "--bots"], folder)).toMatchObject({
      status: 0,
      stderr: expect.stringContaining("3 places"),
    });
  });

  test("a house rule may use a bundled ruleset by name", () => {
    const club = scratchFolder({
      "club.grog": 'ruleset "Club"\nuse "grognard:rules-of-engagement"\namend constant basic_move = 25 cm\n',
    });
    expect(grognard(["run", "club.grog", "allowance", "order=run", "--json"], club).json().result).toBe(
      "40 cm",
    );
    expect(grognard(["check", "club.grog", "--json"], club).json().diagnostics).toEqual([]);
  });
});
