// Scenarios, as `check`, `simulate` and the commands for one rule take them.
import { describe, expect, test } from "vitest";
import { grognard } from "../../support/cli.js";
import { interpreted } from "../../support/games.js";
import { scratchFolder } from "../../support/modules.js";
import { programOf } from "../../support/rules.js";

const RULES = `
unit Squad { x: 0..9 = 0, size: 0..9 = 3 }
side { squads: list of Squad, strength: 0+ = 0 }
game { turns: 1..9 = 2, risky: boolean = no }
table room(x: 0..9) -> boolean {
  | x    | room |
  | 0    | yes  |
  | 1..8 | no   |
  | 9    | no   |
}
procedure muster(squad: Squad) {
  require squad.size > 0 else "It has nobody."
  squad.side.strength += squad.size
}
action step(squad: Squad) {
  require room(squad.x)
  require not game.risky or roll d2 is 1 else "It stumbles."
  squad.x += 1
}
action rest(squad: Squad) { note "{squad} rests." }
procedure outnumbers(squad: Squad) -> boolean = squad.side.strength + roll d2 > 4
sequence {
  each side in order {
    for squad in side.squads {
      muster(squad)
    }
    each squad in side.squads takes rest
  }
  each turn {
    each squad in sides[1].squads takes step, rest
  }
}
victory { end after game.turns }`;

const scenario = (blue = "{ name: Blues }") =>
  scratchFolder({
    "main.grog": RULES,
    "s.yaml": `ruleset: main.grog\nsides:\n  - { name: Red, squads: [{ name: Reds }] }\n  - name: Blue\n    squads:\n      - ${blue}\n`,
  });
const simulate = (...more) =>
  grognard(["simulate", "s.yaml", "--games", "40", "--seed", "1", "--json", ...more], scenario());

describe("check sets a scenario up", () => {
  test("and names the unit at fault, though a decision comes first", () => {
    const { status, json } = grognard(["check", "s.yaml", "--json"], scenario("{ name: Ghosts, size: 0 }"));
    expect([status, json().diagnostics]).toMatchObject([
      1,
      [{ message: "The game cannot start. Ghosts: It has nobody.", line: 6 }],
    ]);
  });

  test.each(["check", "play --bots", "simulate"])("as does %s, for a formation with no room", (command) => {
    const { status, json } = grognard([...command.split(" "), "test/fixtures/cannot-start.yaml", "--json"]);
    expect([status, json().diagnostics]).toMatchObject([
      1,
      [{ message: expect.stringMatching(/cannot start\. B: /), line: 8 }],
    ]);
  });
});

describe("simulate", () => {
  test("takes values and watches what it is asked to", () => {
    const { outcomes, deadEnds, neverFired } = simulate(
      "game.turns=5",
      "--of",
      "game.turn,winner is none",
    ).json();
    expect(outcomes).toMatchObject([{ value: { "game.turn": 5, "winner is none": true }, count: 40 }]);
    expect(deadEnds).toEqual([]);
    // The second row is only ever read to refuse a step.
    expect(neverFired.map(({ rule, entry }) => `${rule} ${entry}`)).toEqual(["outnumbers ", "room 9"]);
  });

  test("counts dead ends, and gives a game that shows one", () => {
    const { json, stderr } = simulate("game.risky=yes");
    const [deadEnd, ...others] = json().deadEnds;
    expect([deadEnd, others]).toMatchObject([{ message: "It stumbles.", line: 17 }, []]);
    expect(deadEnd.count).toBeGreaterThan(0);
    expect(stderr).toMatch(new RegExp(`warning\\[dead-end\\][^]*--seed ${deadEnd.seed}`));
  });

  test("says which options have no bearing", () =>
    expect(simulate("--trials", "5").stderr).toContain("--trials has no bearing"));

  test("compare watches too", () => {
    const words = [
      "compare",
      "main.grog",
      "main.grog",
      "s.yaml",
      "game.turns=3",
      "--games",
      "4",
      "--of",
      "game.turn",
      "--json",
    ];
    expect(grognard(words, scenario()).json().outcomes).toMatchObject([{ value: 3, before: 4, after: 4 }]);
  });
});

test("a rule can be asked of a scenario's units, as they stand once it is set up", () => {
  const { outcomes } = grognard(["odds", "s.yaml", "outnumbers", "squad=Reds", "--json"], scenario()).json();
  expect(outcomes.map(({ probability }) => probability)).toEqual(["1/2", "1/2"]);
  expect(grognard(["odds", "s.yaml", "outnumbers", "squad=Reds"], scenario()).stderr).toBe("");
});

test.each(["test", "sheet", "schema", "words --lang fr", "build --out out"])(
  "%s says that a scenario is no ruleset",
  (command) => {
    expect(grognard([...command.split(" "), "s.yaml"], scenario()).stderr).toContain("s.yaml is a scenario");
  },
);

test.each([
  ['side wins if true "It took the hill."', null, []],
  ['side loses if true "The enemy fled."', null, []],
  ['side wins at the end if true "It held."', null, []],
  ['draw if true "Night fell."', null, ["Night fell."]],
  [
    'side loses if side is sides[1] "The enemy fled."\nside wins if side is sides[1] "It took the hill."',
    "Blue",
    ["The enemy fled."],
  ],
])("the reasons for %s", (lines, winner, reasons) => {
  const start = interpreted(programOf(`sequence { note "Dawn." }\nvictory {\n${lines}\n}`));
  expect(start({ sides: [{ name: "Red" }, { name: "Blue" }] }).result).toEqual({ winner, reasons });
});
