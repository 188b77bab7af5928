import { describe, expect, test } from "vitest";
import { describe as inWords } from "../../../runtime/explain/describe.js";
import { searchBot } from "../../../runtime/play/bots/search-bot.js";
import { serialize } from "../../../runtime/codec/records.js";
import { compiled, interpreted } from "../../support/games.js";
import { programAt, programOf, thrownBy } from "../../support/rules.js";

const PICKET = programAt("test/fixtures/picket.grog");
const patrol = (name, at, more = {}) => ({ name, scouts: [{ position: `${at} cm` }], ...more });
const LURKERS = patrol("Lurkers", "50 40", { seen: false });
const stateWith = (blue, more = {}, red = "50 10") => ({
  battlefield: { width: "100 cm", depth: "100 cm" },
  sides: [
    { name: "Red", patrols: [patrol("Reds", red)] },
    { name: "Blue", patrols: blue, ...more },
  ],
});
const act = (action, values = {}) => ({ action, arguments: values });

/** All that a player can read from a view, as text. */
function shown(game, player) {
  const { state, decision, events, rulingSoFar } = game.viewFor(player);
  const copy = serialize(state, { kind: "record", name: "Game" }, PICKET.schema);
  return JSON.stringify([copy, decision, events, rulingSoFar, inWords(events, PICKET.schema)]);
}

describe.each([
  ["interpreted", interpreted(PICKET)],
  ["compiled", await compiled(PICKET)],
])("secrets, %s", (_, start) => {
  test("two games that differ only in Blue's secrets look the same to Red throughout", () => {
    const blues = patrol("Blues", "50 55");
    const plain = start(stateWith([blues]), { dice: [1] });
    const secret = start(
      stateWith(
        [patrol("Lurkers", "90 90", { seen: false }), { ...blues, plan: "strike", follows: "Lurkers" }],
        { reserves: 7 },
      ),
      { dice: [1] },
    );
    const both = (answer) => {
      for (const game of [plain, secret]) game.answer(answer);
      expect(shown(secret, "Red")).toBe(shown(plain, "Red"));
    };
    expect(shown(secret, "Red")).toBe(shown(plain, "Red"));
    both(act("move", { to: "50 20 cm" }));
    both(act("shoot", { target: "Blues" }));
    both("done");
    secret.answer(act("move", { to: "85 85 cm" }));
    secret.answer("done");
    secret.answer(act("make_plan", { plan: "stand" }));
    secret.answer(act("make_plan", { plan: "strike" }));
    both("done");
    secret.undo();
    secret.redo();
    expect(shown(secret, "Red")).toBe(shown(plain, "Red"));
    expect(shown(secret, "Red")).not.toMatch(/Lurkers|strike"?\.|"seed"/);
    expect(shown(secret, "Blue")).toMatch(/Lurkers[^]*Blues will strike/);
  });

  test("a hidden unit cannot be named, and gives the same refusal as one that does not exist", () => {
    const game = start(stateWith([patrol("Blues", "50 55"), LURKERS]));
    const refusal = (target) =>
      thrownBy(() => game.answer(act("shoot", { target }))).message.replace(target, "");
    expect(refusal("Lurkers")).toBe(refusal("Nobody"));
  });

  test("a refusal that rests on a secret does not say what it is", () => {
    for (const blue of [[patrol("Blues", "50 55", { plan: "strike" })], [LURKERS]]) {
      const game = start(stateWith(blue));
      expect(game.decision.actions).toContain("taunt");
      const { message, trace } = thrownBy(() => game.answer(act("taunt")));
      expect([message, trace]).toEqual(["This cannot be done now.", undefined]);
    }
  });

  test("a move onto a hidden unit is legal and stops short, and the reaction is not Red's to see until it is taken", () => {
    const game = start(stateWith([LURKERS], {}, "50 30"));
    const move = act("move", { to: "50 40 cm" });
    expect(game.decision.refusal(move)).toBeUndefined();
    game.answer(move);
    expect([game.viewFor("Red").decision, game.viewFor("Blue").decision.options]).toEqual([
      undefined,
      ["Lurkers", null],
    ]);
    expect(shown(game, "Red")).not.toContain("Lurkers");
    game.answer(null);
    expect(shown(game, "Red")).not.toMatch(/Lurkers|Who reacts/);
    game.undo();
    game.answer("Lurkers");
    expect(inWords(game.viewFor("Red").events, PICKET.schema)).toMatch(
      /⇒ 50 cm, 38 cm[^]*Lurkers: seen no ⇒ yes/,
    );
  });

  test("what a hidden unit does to others is seen, and nothing else of it", () => {
    const game = start(stateWith([LURKERS]), { dice: [6] });
    game.answer("done");
    game.answer(act("shoot", { target: "Reds" }));
    const log = inWords(game.viewFor("Red").events, PICKET.schema);
    expect(log).toContain("Reds: scouts [Reds 1] ⇒ none");
    expect(log).not.toMatch(/Lurkers|shoot|roll/);
  });

  test("at a real table, its own side measures to a hidden unit", () => {
    const game = start({ ...stateWith([LURKERS]), battlefield: null });
    game.answer(game.decision.options[0]);
    game.answer("5 cm");
    game.answer(true);
    expect(game.decision).toMatchObject({ kind: "measurement", player: "Blue" });
    expect(game.viewFor("Red").decision).toBeUndefined();
  });

  test("a view is only for a side or an onlooker", () => {
    const game = start(stateWith([LURKERS]));
    expect(thrownBy(() => game.viewFor("red")).message).toContain("The sides are Red, Blue");
    expect(shown(game, null)).not.toContain("Lurkers");
  });

  test("the search bot answers alike whatever is hidden from it, and whatever the dice will be", () => {
    const answers = (blue, seed) =>
      [1, 2, 3].map((botSeed) =>
        searchBot(botSeed, { effort: 24 })(start(stateWith(blue), { seed }).viewFor("Red")),
      );
    const blues = patrol("Blues", "50 68");
    expect(answers([blues, patrol("Lurkers", "55 22", { seen: false })], 1)).toEqual(
      answers([{ ...blues, plan: "strike" }], 2),
    );
  });
});

describe("models that hide one by one", () => {
  const start = interpreted(
    programOf(`
      unit Man hidden from enemies until seen { base: base = round_base(2 cm), seen: boolean = no }
      unit Band { men: list of Man }
      side { bands: list of Band }
      action creep(band: Band) {
        require not any(within(sum(other.bands for other in sides) - band, 10 cm, band)) else "Too near."
        move_to(band, ahead(band, 1 cm))
      }
      sequence {
        each band in sides[2].bands takes creep
        each band in sides[1].bands takes creep
        each band in sides[1].bands may take creep
      }`),
  );
  const stateOf = (red, men) => ({
    battlefield: { width: "100 cm", depth: "100 cm" },
    sides: [
      { name: "Red", bands: [{ name: "Reds", men: [{ position: red, seen: true }] }] },
      { name: "Blue", bands: [{ name: "Mago", men }] },
    ],
  });
  const ghost = { name: "Ghost", position: "33 50 cm" };

  test.each([[[ghost]], [[ghost, { position: "70 50 cm", seen: true }]]])(
    "do not give their place away in their unit's move",
    (men) => {
      const game = start(stateOf("10 10 cm", men));
      game.answer(game.decision.options[0]);
      expect(
        JSON.stringify([
          game.viewFor("Red").events,
          game.viewFor("Red").state.sides[1].bands.map(({ men: seen }) => seen.length),
        ]),
      ).not.toMatch(/33 cm|Ghost/);
      expect(game.viewFor("Red").state.sides[1].bands.length).toBe(men.length - 1);
    },
  );

  test("a compulsory action that they forbid is skipped, and a refusal does not say why", () => {
    const game = start(stateOf("33 45 cm", [ghost]));
    expect(game.decision).toMatchObject({ player: "Red", mayPass: true });
    expect(thrownBy(() => game.answer(game.decision.options[0])).message).toBe("This cannot be done now.");
  });
});
