import { describe, expect, test } from "vitest";
import { decode, decodeArguments, decodeCall } from "../../runtime/codec/index.js";
import { LIMITS } from "../../runtime/core/index.js";
import { compile, typeErrors } from "../support/modules.js";
import { check, codes, errors, holds, programOf, run, thrownBy } from "../support/rules.js";

const RULES = `
ruleset "Squads"
kind Class = infantry, light_vehicle
record Weapon {
  name: text
  range: length
  shots: 1..60 = 1
}
unit Squad {
  class: Class = infantry
  full_strength: 1..30 = 5
  figures: 0..30 = full_strength
  skill: 2..6 = 4
  weapon: Weapon = weapons("Rifle")
  spares: list of Weapon
  target: optional Squad
}
side {
  squads: list of Squad
}
catalogue weapons of Weapon {
  | Name        | Range | Shots | Source |
  | Rifle       | 24"   | 2     | p. 4   |
  | Machine gun | 36"   | 3     |        |
}
catalogue squads of Squad {
  | Name       | Class         | Full strength | Skill | Weapon      | Spares                |
  | Riflemen   | Infantry      | 10            | 4+    |             | -                     |
  | Scouts     | infantry      | 5             | 3+    | rifle       | 2 x Rifle, Machine Gun | assumed "A guess."
  | Half-track | Light Vehicle | 1             | 4+    | Machine gun |                       |
}
procedure fire(firer: Squad, target: Squad) -> integer {
  let hits = roll (firer.weapon.shots)d6 needing at least firer.skill
  target.figures -= min(hits, target.figures)
  return hits
}
procedure range_of(name: text) -> length = weapons(name).range
procedure raid -> integer = fire(squads("Scouts"), squads("Half-track"))
words fr {
  "Riflemen" "Fusiliers"
}
`;
const program = programOf(RULES);
const { schema } = program;
const SQUAD = { kind: "record", name: "Squad" };
const GAME = { kind: "record", name: "Game" };
const { parameters } = program.rules.find(({ heading }) => heading.name === "fire").heading;
const names = (units) => units.map(({ name }) => name);
const said = (files) =>
  check(files).diagnostics.map(({ message, hint }) => `${message} ${hint ?? ""}`.trim());

describe("in rules", () => {
  test("an entry is a record of its own each time, and the catalogue is their list", () => {
    holds(
      `let one = squads("Riflemen")
       one.figures = 1
       expect squads("Riflemen").figures is 10
       expect one is not squads("Riflemen")
       expect one.weapon.name is "Rifle" and Squad().weapon.range is 24"
       expect [spare.shots for spare in squads("Scouts").spares] is [2, 2, 3]
       expect squads("Half-track").class is light_vehicle
       expect sum(squad.figures for squad in squads) is 16
       expect count(sides[1].squads) is 0
       expect allowed(weapons("Rifle")) and not allowed(weapons("Pike"))
       expect chance(raid() is 2) is 4/9`,
      RULES,
    );
  });

  test("a wrong name is refused when it is written, or else when it is looked up", () => {
    expect(said(`${RULES}procedure f -> integer = squads("Scots").skill`)).toEqual([
      "squads has no entry called Scots. Did you mean Scouts?",
    ]);
    expect(run(program, "range_of", { name: "Machine gun" }).result).toBe('36"');
    expect(thrownBy(() => run(program, "range_of", { name: "Pike" })).message).toBe(
      "weapons has no entry for name Pike.",
    );
  });

  test("a look-up cites its row", () => {
    expect(JSON.stringify(run(program, "range_of", { name: "Rifle" }).trace)).toContain("p. 4");
    expect(JSON.stringify(run(program, "raid", {}, { dice: [1, 1] }).trace)).toContain("A guess.");
  });

  test("it is keyed by a kind that its name field has, or that heads its first column", () => {
    holds(
      `expect named(light_horse).move is 8" and named(foot).name is foot
       let troops = foot
       expect troops.profile.move is 4" and profile(troops: light_horse).move is 9"`,
      `kind Troops = foot, light_horse
       record Named { name: Troops, move: length }
       record Profile { move: length }
       catalogue named of Named {
         | Name | Move |
         | Foot | 4" |
         | Light Horse | 8" |
       }
       catalogue profile of Profile {
         | Troops | Move (in) |
         | Foot | 4 |
         | Light Horse | 9 |
       }`,
    );
  });

  test("an entry may name another of its own catalogue, but not lead back to itself", () => {
    const linked = (last) =>
      `record Gun { name: text, next: optional Gun }\ncatalogue guns of Gun {\n| Name | Next |\n| A | B |\n| B | ${last} |\n}`;
    holds(`expect guns("A").next is guns("B")`, linked("-"));
    expect(codes(linked("A"))).toEqual(["circular 5"]);
  });

  test("there is a limit on entries", () => {
    const rows = Array.from({ length: LIMITS.entries + 1 }, (_, index) => `| E${index} |`).join("\n");
    expect(codes(`record R { name: text }\ncatalogue all of R {\n| Name |\n${rows}\n}`)).toEqual([
      `too-large ${LIMITS.entries + 4}`,
    ]);
  });

  test("catalogue is still a name", () => {
    holds("expect catalogue(2) is 2", "define catalogue(catalogue: integer) = catalogue");
  });
});

describe("amended", () => {
  const house = (title, rows) =>
    `ruleset "${title}"\nuse "./base.grog"\namend catalogue squads {\n${rows}\n}`;
  const both = (a, b) => ({
    "main.grog": 'use "./a.grog"\nuse "./b.grog"',
    "a.grog": house("A", a),
    "b.grog": house("B", b),
    "base.grog": RULES,
  });

  test("cells change, entries are added, and what is derived follows", () => {
    const amended = programOf(
      both(
        "| Name | Full strength |\n| Riflemen | 8 |\n| Guards | 12 |",
        "| Name | Skill |\n| Riflemen | 2+ |",
      ),
    );
    const [riflemen, guards] = ["Riflemen", "Guards"].map((name) => decode(name, SQUAD, amended.schema));
    expect([riflemen.figures, riflemen.skill, guards.figures, guards.skill]).toEqual([8, 2, 12, 4]);
  });

  test("two house rules cannot change one cell, or add one entry", () => {
    for (const name of ["Scouts", "Guards"]) {
      const rows = `| Name | Skill |\n| ${name} | 2 |`;
      expect(errors(both(rows, rows)).map(({ code }) => code)).toEqual(["amendments-clash"]);
    }
  });

  test("a slip in a name is not taken for a new entry in silence", () => {
    const [warning] = said({
      "main.grog": house("A", "| Name | Skill |\n| Scots | 2 |"),
      "base.grog": RULES,
    });
    expect(warning).toContain("Did you mean Scouts?");
  });
});

describe("as input", () => {
  test("an entry is given by name, in any spelling or language, with or without changes", () => {
    expect(decode("half track", SQUAD, schema)).toMatchObject({ name: "Half-track", figures: 1 });
    expect(decode("Fusiliers", SQUAD, schema).figures).toBe(10);
    expect(decode({ is: "Riflemen", full_strength: 8 }, SQUAD, schema).figures).toBe(8);
    expect(decode({ is: "Riflemen", full_strength: 8, figures: 2 }, SQUAD, schema).figures).toBe(2);
    expect(decode({ weapon: "Machine gun" }, SQUAD, schema).weapon.shots).toBe(3);
    expect(decode({ is: "Half-track", weapon: { shots: 5 } }, SQUAD, schema).weapon).toEqual({
      name: "Machine gun",
      range: 36 * 25_400,
      shots: 5,
    });
    expect(decode({ weapon: { shots: 5 } }, SQUAD, schema).weapon.name).toBe("Rifle");
  });

  test("each use is a unit of its own, with a name of its own", () => {
    const { operands } = decodeCall(
      { firer: { is: "Scouts", skill: 2 }, target: "Scouts" },
      parameters,
      schema,
    );
    expect(operands.map(({ name, skill, side }) => [name, skill, side.name])).toEqual([
      ["Scouts 1", 2, "first"],
      ["Scouts 2", 3, "second"],
    ]);
    const squads = [{ is: "Riflemen", copies: 2 }, "Riflemen", { is: "Scouts", target: "Riflemen 2" }];
    const { sides } = decode({ sides: [{ name: "Red", squads }] }, GAME, schema);
    expect(names(sides[0].squads)).toEqual(["Riflemen 1", "Riflemen 2", "Riflemen 3", "Scouts"]);
    expect(sides[0].squads[3].target).toBe(sides[0].squads[1]);
    expect(sides[0].squads.every(({ side }) => side === sides[0])).toBe(true);
  });

  test("a unit of the game comes before an entry", () => {
    const game = { sides: [{ squads: [{ name: "Scouts", skill: 6 }] }, { squads: ["Riflemen"] }] };
    const call = decodeCall(
      { firer: "Scouts", target: { is: "Riflemen", skill: 2 }, game },
      parameters,
      schema,
    );
    expect(call.operands[0].skill).toBe(6);
    expect(call.operands[1]).toBe(call.game.sides[1].squads[0]);
    expect(call.operands[1]).toMatchObject({ skill: 2, figures: 10 });
  });

  test("a wrong name gets a suggestion, and a pointer makes no unit", () => {
    const problems = (attempt) =>
      thrownBy(attempt).problems.map(({ path, message }) => `${path}: ${message}`);
    expect(
      problems(() => decodeArguments({ firer: "Scots", target: { weapon: "Pike" } }, parameters, schema)),
    ).toEqual([
      'target.weapon: there is no Weapon named "Pike"; expected one of Rifle, Machine gun',
      'firer: there is no Squad named "Scots"; did you mean Scouts?',
    ]);
    const game = { sides: [{ squads: [{ is: "Scouts", target: "Riflemen" }] }] };
    expect(problems(() => decode(game, GAME, schema))[0]).toContain('there is no Squad named "Riflemen"');
  });

  test("a unit of a leader and four others has five models, which know their unit and side", () => {
    const { schema: own } = programOf(`
      unit Model { unit: Unit, wounds: 1..3 = 1 }
      unit Unit { models: list of Model, leader: optional Model, strength: 0+ = count(models) }
      side { units: list of Unit }
      catalogue models of Model {
        | Name | Wounds |
        | Sergeant | 2 |
        | Trooper | |
      }
      catalogue units of Unit {
        | Name | Models | Leader |
        | Able | Sergeant, 4 x Trooper | Sergeant |
      }`);
    const [side] = decode({ sides: [{ units: ["Able"] }] }, GAME, own).sides;
    const [unit] = side.units;
    expect(names(unit.models)).toEqual(["Able Sergeant", ...[1, 2, 3, 4].map((n) => `Able Trooper ${n}`)]);
    expect(unit.models.every((model) => model.unit === unit && model.side === side)).toBe(true);
    expect(unit.leader).toBe(unit.models[0]);
    expect(unit.strength).toBe(5);
  });
});

test("a compiled module has the entries, typed, and reads them by name", async () => {
  const { load, entry } = await compile(program);
  const module = await load();
  expect(names(module.SQUADS)).toEqual(["Riflemen", "Scouts", "Half-track"]);
  expect(module.squads("Scouts")).not.toBe(module.squads("Scouts"));
  expect(module.rangeOf("Rifle")).toBe(24 * 25_400);
  expect(() => module.squads("Pike")).toThrow("squads has no entry for name Pike.");
  expect(module.parseSquad({ is: "Riflemen", full_strength: 8 }).figures).toBe(8);
  expect(module.createSquad({ full_strength: 7 }).figures).toBe(7);
  const { odds } = await load("odds");
  expect(odds.raid().outcomes.map(({ probability }) => probability)).toEqual(["1/9", "4/9", "4/9"]);
  expect(typeErrors([entry])).toEqual([]);
}, 60_000);
