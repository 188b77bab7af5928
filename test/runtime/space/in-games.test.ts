import { describe, expect, test } from "vitest";
import { compiled, interpreted } from "../../support/games.js";
import { programAt, programOf, thrownBy } from "../../support/rules.js";

const PICKET = programAt("test/fixtures/picket.grog");
const sidesWith = (red) => [
  { name: "Red", patrols: [{ name: "Reds", scouts: red }] },
  { name: "Blue", patrols: [{ name: "Blues", scouts: [{ position: "50 26 cm" }] }] },
];
const FIELD = { width: "100 cm", depth: "100 cm" };
const move = (to) => ({ action: "move", arguments: { to } });

const OPEN = programOf(`
  unit Gun { base: base = round_base(1"), range: length = 0" }
  side { guns: list of Gun }
  sequence {
    each gun in sides[1].guns takes guess
  }
  action guess(gun: Gun, range: length such as [6", 12"]) {
    require range <= 20" else "Too far."
    gun.range = range + (ask gun for an integer such as [0] "How many more?") * 1"
    let near = within(sum(side.guns for side in sides) - gun, gun.range, gun)
    for other in nearest_first(near, gun) {
      other.range = distance(gun, other) + distance(other, gun)
    }
  }`);

describe.each([
  ["interpreted", interpreted(PICKET), interpreted(OPEN)],
  ["compiled", await compiled(PICKET), await compiled(OPEN)],
])("%s", (_, start, startOpen) => {
  test("a move has suggestions and a validator, and takes any legal position", () => {
    const game = start({ battlefield: FIELD, sides: sidesWith([{ position: "50 16 cm" }]) });
    const { decision } = game;
    const next = decision.next({ action: "move", arguments: { patrol: "Reds" } });
    expect(next).toMatchObject({ parameter: "to", open: { kind: "position" } });
    // Twelve spots, of which the one straight ahead is taken.
    expect([next.options.length, next.options.includes("60 cm, 16 cm facing 0")]).toEqual([11, true]);
    expect(["50 26 cm", "58 22.1 cm", "north"].map((to) => decision.refusal(move(to)).message)).toEqual([
      "No room.",
      "Too far.",
      expect.stringContaining("a position such as"),
    ]);
    expect(decision.refusal(move("the chosen spot")).code).toBe("illegal-answer");
    game.answer(move("58 cm, 22 cm facing 90"));
    expect(game.state.sides[0].patrols[0].scouts[0].position).toEqual({ x: 580_000, y: 220_000, facing: 90 });
  });

  test("at a real table a move that is too long is withdrawn, and the next is measured afresh", () => {
    const game = start({ sides: sidesWith([{}]) });
    const [shoot] = game.decision.options.filter(({ action }) => action === "shoot");
    game.answer(shoot);
    expect(thrownBy(() => game.answer("51 cm")).message).toBe("Blues is out of range.");
    expect(game.decision.actions).not.toContain("shoot");
    game.answer(move("the chosen spot"));
    expect(thrownBy(() => game.answer("11 cm")).message).toBe("Too far.");
    for (const answer of [move("the chosen spot"), "9 cm", "yes"]) game.answer(answer);
    expect(game.decision.actions).toContain("shoot");
    expect(start.load(game.save()).events).toEqual(game.events);
  });

  test("lengths and numbers may be open, lists of units are measured, and a distance is asked once for both ways", () => {
    const game = startOpen({
      sides: [{ guns: [{ name: "A" }] }, { guns: [{ name: "B" }, { name: "C" }, { name: "D" }] }],
    });
    expect(thrownBy(() => game.answer({ action: "guess", arguments: { range: "21 in" } })).message).toBe(
      "Too far.",
    );
    game.answer({ action: "guess", arguments: { range: "7 in" } });
    game.answer(3);
    expect(game.decision).toMatchObject({ prompt: { values: { radius: '10"' } }, options: ["B", "C", "D"] });
    expect(thrownBy(() => game.answer(["B", "E"])).code).toBe("illegal-answer");
    for (const answer of ["B, D", ["D"], '1"', '4"']) game.answer(answer);
    expect([game.finished, game.state.sides[1].guns.map(({ range }) => range / 25_400)]).toEqual([
      true,
      [8, 0, 2],
    ]);
  });
});

describe("a scenario's layout", () => {
  const problems = (state) =>
    thrownBy(() => interpreted(PICKET)(state)).problems.map(({ path, message }) => `${path}: ${message}`);

  test("copies are numbered after their unit, and refer to it", () => {
    const [reds] = interpreted(PICKET)({ sides: sidesWith([{ copies: 2 }, { name: "Dog", copies: 2 }, {}]) })
      .state.sides[0].patrols;
    expect(reds.scouts.map(({ name }) => name)).toEqual(["Reds 1", "Reds 2", "Dog 1", "Dog 2", "Reds 5"]);
    expect(reds.scouts.every(({ patrol }) => patrol === reds)).toBe(true);
  });

  test("bases that overlap or are off the table, and terrain with no shape, are refused", () => {
    const terrain = [{ kind: "woods" }, { kind: "woods", line: ["0 0 cm", "9 9 cm"] }];
    const scouts = [{ position: "0.5 5 cm" }, { position: "51 25 cm" }, { position: "48 26 cm" }];
    expect(problems({ battlefield: { ...FIELD, terrain }, sides: sidesWith(scouts) })).toEqual([
      "battlefield.terrain[0]: needs either an area or a line",
      "battlefield.terrain[1]: needs a width for its line",
      "sides[0].patrols[0].scouts[0].position: puts Reds 1 off the table",
      "sides[1].patrols[0].scouts[0].position: puts Blues 1 on top of Reds 2",
    ]);
  });

  test("a position with no unit, and a base with no shape, say what is wanted", () =>
    expect(problems({ sides: sidesWith([{ position: "5, 5", base: "25 mm" }]) })).toEqual([
      expect.stringContaining('"10 20 cm"'),
      expect.stringContaining('"round 25 mm"'),
    ]));
});
