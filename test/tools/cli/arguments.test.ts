// Values given to a rule from outside: the units among them join the game, and those that cannot count are reported.
import { describe, expect, test } from "vitest";
import { decodeCall } from "../../../runtime/codec/call.js";
import { Vetter } from "../../../tools/api/calls/vet.js";
import { findRule } from "../../../tools/api/input/rules.js";
import { REQUESTS } from "../../../tools/workbench/engine/requests.js";
import { grognard } from "../../support/cli.js";
import { scratchFolder } from "../../support/modules.js";
import { programAt, programOf, thrownBy } from "../../support/rules.js";

const RULES = `
  unit Man { squad: Squad }
  unit Squad { men: list of Man, guide: optional Squad, pinned: boolean = no, rank: 0..3 = 0 }
  unit Mine {}
  unit Field { mines: list of Mine }
  side { squads: list of Squad, fields: list of Field, drone: boolean = no }
  record Party { squads: list of Squad }
  record Shot { range: length = 1 cm, drift: length = 0 cm, angle: 0..3 = 0, luck: 0..3 = 0, smoke: boolean = no }
  procedure foes(one: Squad, other: Squad) -> integer = sum(count(side.squads) for side in sides where side is not one.side)
  procedure three(party: Party, man: Man, mine: Mine) {}
  procedure order(side: Side, squad: Squad) -> boolean = squad is in side.squads
  define reaches(shot: Shot) -> boolean = shot.range <= 10 cm and shot.angle < 2 and abs(shot.drift) < 3 cm
  procedure fire(squad: Squad, shot: Shot, idle: integer = 0) -> boolean {
    squad.pinned = no
    return reaches(changed(shot, angle: 1)) and not squad.pinned or roll d6 is 6 and shot.smoke
  }`;
const PROGRAM = programOf(RULES);
const vet = (rule, given, program = PROGRAM) =>
  new Vetter(program, findRule(program, rule).heading).vet(given);

function lineUp(rule, given) {
  const { game } = decodeCall(given, findRule(PROGRAM, rule).heading.parameters, PROGRAM.schema);
  const show = (unit, side) => {
    expect(unit.side).toBe(side);
    const parts = (unit.men ?? unit.mines ?? []).map((part) => show(part, side));
    return parts.length > 0 ? `${unit.name} (${parts.join(", ")})` : unit.name;
  };
  return game.sides.map(
    (side) => `${side.name}: ${[...side.squads, ...side.fields].map((unit) => show(unit, side)).join(", ")}`,
  );
}

describe("a unit with no side", () => {
  test.each([
    [{}, ["first: one", "second: other"]],
    [{ one: { men: [{}, {}] } }, ["first: one (one 1, one 2)", "second: other"]],
    [{ other: { side: "First" } }, ["First: one, other", "second: "]],
    [{ one: { side: "second" } }, ["first: ", "second: one, other"]],
    [{ one: { side: "Red" }, other: { side: "red" } }, ["Red: one, other", "second: "]],
    [{ other: { side: "Blue" }, game: { turn: 2 } }, ["first: one", "Blue: other"]],
    [{ other: { guide: { name: "Scouts" } } }, ["first: one", "second: other, Scouts"]],
    [{ one: { side: { name: "Red", squads: [{ name: "Friend" }] } } }, ["Red: Friend, one", "second: other"]],
    [
      { one: "Old", game: { sides: [{ name: "A", squads: [{ name: "Old" }] }, { name: "B" }] } },
      ["A: Old", "B: other"],
    ],
  ])("%j", (given, expected) => expect(lineUp("foes", given)).toEqual(expected));

  test("joins from inside a record, and with the unit that has to keep it", () => {
    expect(
      lineUp("three", { party: { squads: [{ name: "a" }, { name: "b" }] }, man: { squad: { name: "c" } } }),
    ).toEqual(["first: a, b", "second: c (man), Field of mine (mine)"]);
  });

  test("joins the side that is given beside it", () =>
    expect(lineUp("order", {})).toEqual(["side: squad", "second: "]));

  test("cannot name a side that a given game lacks", () => {
    expect(
      thrownBy(() => lineUp("foes", { one: { side: "C" }, game: { sides: [{ name: "A" }] } })).message,
    ).toContain('no Side named "C"');
  });

  test("is found by every command, and each says where it stands", () => {
    const folder = scratchFolder({ "main.grog": RULES });
    const said = "one joins the first side, other joins the second side.";
    const ask = (...words) => grognard([...words, "main.grog", "foes", "--json"], folder);
    const [run, odds, simulate, compare] = [
      ask("run"),
      ask("odds"),
      ask("simulate", "--trials", "5"),
      ask("compare", "main.grog"),
    ];
    expect([
      run.json().result,
      ...[odds, simulate, compare].map((each) => each.json().outcomes[0].value),
    ]).toEqual([1, 1, 1, 1]);
    for (const { stderr } of [run, odds, simulate, compare]) expect(stderr).toBe(`${said}\n`);
    expect(grognard(["run", "main.grog", "foes"], folder).stdout).toContain(said);
    const workspace = { entry: "main.grog", files: { "main.grog": RULES } };
    expect(REQUESTS.resolve(workspace, { rule: "foes", given: {}, answers: [] }, "en")).toMatchObject({
      result: "1",
      seating: said,
    });
    expect(
      REQUESTS.charts(workspace, { rule: "foes", given: {}, watch: "", axes: [], answers: {} }, "fr").seating,
    ).toContain("one rejoint le premier camp");
  });

  test("can be hurt in Zone de combat", () => {
    const { outcomes } = grognard(
      "odds zone-de-combat tir --answers distance=20cm,protection=1 --of cible.état --json".split(" "),
    ).json();
    // Each of two dice hits on 5 - 1 or less and then tells on 4 or less, so it misses 21 times in 25.
    expect(outcomes.map(({ probability }) => probability)).toEqual([
      `${21 * 21}/625`,
      `${2 * 21 * 4}/625`,
      `${4 * 4}/625`,
    ]);
  });
});

describe("a value that cannot count", () => {
  const unread = (given) => vet("fire", given).warnings.map(({ message }) => message);

  test.each([
    [{ shot: { angle: 3 } }, "shot.angle"],
    [{ shot: { luck: 1 } }, "shot.luck"],
    [{ squad: { Pinned: true, rank: 2 } }, "squad.pinned and squad.rank"],
    [{ idle: 2 }, "idle"],
  ])("%j is reported", (given, named) =>
    expect(unread(given)).toEqual([`fire never reads ${named}, so that makes no difference.`]),
  );

  test("one that is read only after some throws is not", () => {
    expect(unread({ squad: { name: "Able" }, shot: { smoke: true, range: "2 cm", drift: "1 cm" } })).toEqual(
      [],
    );
  });

  test("one that is watched is not", () => {
    const folder = scratchFolder({ "main.grog": RULES });
    expect(grognard(["odds", "main.grog", "fire", "shot.luck=2", "--of", "shot.luck"], folder).stderr).toBe(
      "",
    );
  });

  test("a distance cannot be negative, though another length can", () => {
    expect(thrownBy(() => vet("fire", { shot: { range: "-1 cm" } })).message).toMatch(
      /^shot.range: a distance cannot be negative/,
    );
    expect(vet("fire", { shot: { drift: "-1 cm" } }).operands[1].drift).toBe(-10_000);
  });

  test("in Across a Deadly Field", () => {
    const program = programAt("across-a-deadly-field");
    expect(thrownBy(() => vet("fire", { shot: { distance: "-3in" } }, program)).message).toContain(
      "cannot be negative",
    );
    const { warnings } = vet(
      "fire",
      { shot: { distance: "3in" }, at: { fired_from: "rear", cover: "heavy" } },
      program,
    );
    expect(warnings).toMatchObject([{ message: expect.stringMatching(/never reads at.fired_from,/) }]);
  });
});
