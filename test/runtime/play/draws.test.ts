import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { describeAt } from "../../../runtime/explain/describe.js";
import { serialize } from "../../../runtime/codec/records.js";
import { randomBot } from "../../../runtime/play/bots/bots.js";
import { searchBot } from "../../../runtime/play/bots/search-bot.js";
import { Bots } from "../../../tools/api/games/players.js";
import { viewAsJson } from "../../../tools/api/games/standing.js";
import { compiled, interpreted } from "../../support/games.js";
import { codes, programOf, thrownBy } from "../../support/rules.js";

const TEXT = readFileSync("test/fixtures/orders.grog", "utf8");
const ORDERS = programOf(TEXT);
const WITH_RECORDS = programOf(
  TEXT.replace("kind Order", "record Order { name: Name }\nkind Name").replace(
    /(copies\(|\[|order is )(probe|attack|assault|rally)/g,
    "$1Order($2)",
  ),
);
const STATE = { sides: [{ name: "Red" }, { name: "Blue" }] };
const act = (action, values = {}) => ({ action, arguments: values });
const asData = (state) => serialize(state, { kind: "record", name: "Game" }, ORDERS.schema);

/** All that a player can read from a view or imagine from it, as text. */
function shown(game, player) {
  const view = game.viewFor(player);
  const { state, decision, events, rulingSoFar, situation } = view;
  const imagined = decision?.kind === "action" && [
    decision.options,
    asData(view.rehearse(act("take_one"), 5).state),
  ];
  return JSON.stringify([asData(state), decision, events, rulingSoFar, situation, imagined]);
}

const logOf = (game, player) => describeAt(game.eventsFor(player), ORDERS.schema, "en", "story");

describe.each([
  ["interpreted", interpreted(ORDERS)],
  ["compiled", await compiled(ORDERS)],
])("secret draws, %s", (_, start) => {
  test("two games that differ only in Blue's cards look the same to Red throughout", () => {
    const games = [
      ["probe", "probe", "probe", "attack", "attack", "rally"],
      ["assault", "rally", "assault", "attack", "probe", "probe"],
    ].map((blues) => start(STATE, { dice: ["probe", "attack", ...blues] }));
    const both = (answerIn) => {
      for (const game of games) game.answer(answerIn(game));
      for (const viewer of ["Red", null]) expect(shown(games[0], viewer)).toBe(shown(games[1], viewer));
    };
    expect(shown(games[0], "Red")).toBe(shown(games[1], "Red"));
    for (const answer of ["done", act("take_one"), act("look_at_two")]) both(() => answer);
    both((game) => game.decision.options[0]);
    for (const answer of [act("send_for_one"), "done"]) both(() => answer);
    expect(games[0].viewFor("Red").state.deck).toHaveLength(3);
    expect(searchBot(1)(games[0].viewFor("Red"))).toEqual(searchBot(1)(games[1].viewFor("Red")));
    expect(logOf(games[1], "Blue")).toMatch(/assault, rally \(6 left\)[^]*attack, probe \(3 left\)/);
  });

  test("a game is saved and replayed, with a seed or with what was really drawn", () => {
    const typed = start(STATE, { dice: "ask" });
    for (const answer of [["probe", "rally"], ["attack", "attack"], act("take_one"), ["assault"]])
      typed.answer(answer);
    expect(typed.state.sides[0].hand).toEqual(["probe", "rally", "assault"]);
    const [seeded, bot] = [start(STATE, { seed: 4 }), randomBot(2)];
    for (const action of ["take_one", "look_at_two"]) seeded.answer(act(action));
    seeded.answer(bot(seeded.viewFor("Red")));
    for (const game of [typed, seeded])
      expect(asData(start.load(game.save()).state)).toEqual(asData(game.state));
  });
});

test("units are activated by chits from a bag of the sequence, alike in both back ends and after a save", async () => {
  const program = programOf(`
    kind Omen = good, bad
    unit Squad { acts: integer = 0, luck: integer = 0, omens: list of Omen = [good, bad, good] }
    side { squads: list of Squad }
    special lucky for Squad "Omens favour it." {
      as squad after act {
        squad.luck += if count(squad.omens) > 0 and (draw from squad.omens) is good then 1 else 0
      }
    }
    sequence {
      repeat 3 {
        let chits = sum(copies(squad, 2) for squad in sum(side.squads for side in sides))
        while count(chits) > 0 {
          let squad = draw from chits
          squad takes act, rest
        }
      }
    }
    action act(squad: Squad) {\nsquad.acts += 1\n}
    action rest(squad: Squad) {\nsquad.acts -= 1\n}`);
  const state = {
    sides: [
      { name: "Red", squads: [{ name: "Able", specials: ["lucky"] }] },
      { name: "Blue", squads: [{ name: "Baker" }] },
    ],
  };
  const games = [interpreted(program), await compiled(program, { checksTypes: false })].map((begin) => {
    let game = begin(state, { seed: 9 });
    while (!game.finished) {
      game.answer(game.decision.options[0]);
      game = begin.load(game.save());
    }
    return game;
  });
  expect(games[1].events).toEqual(games[0].events);
  expect(games[0].state.sides.map(({ squads: [{ acts, luck }] }) => [acts, luck])).toEqual([
    [6, 2],
    [6, 0],
  ]);
});

const start = interpreted(ORDERS);
const seated = (game, ...random) => new Bots(game, { random, search: [], others: false }, 1);

test("a card that is played, and a draw from an open bag, are told to both sides", () => {
  const game = start(STATE, { dice: ["probe", "rally", "attack", "attack", "rain"] });
  for (const answer of [act("play", { order: "rally" }), act("read_omens")]) game.answer(answer);
  expect(logOf(game, "Blue")).toMatch(/rally added to discards[^]*Drawn from omens: rain/);
  expect(logOf(game, "Blue")).not.toContain("probe");
  expect(game.viewFor("Blue").state.omens).toEqual(["fair", "fair"]);
});

test("nobody can undo an answer that led to a draw, though they can the choice that follows it", () => {
  for (const action of ["take_one", "look_at_two", "read_omens"]) {
    const game = start(STATE, { seed: 1 });
    game.answer(act(action));
    for (const viewer of ["Red", "Blue"]) expect(seated(game).step("undo", viewer)).toBe("secret");
    expect(game.save().answers).toHaveLength(1);
  }
  const game = start(STATE, { seed: 1 });
  game.answer(act("look_at_two"));
  game.answer(game.decision.options[0]);
  expect([seated(game).step("undo", "Red"), seated(game).step("undo", "Red")]).toEqual(["done", "secret"]);
});

test("a roll that is undone tells nothing of the next draw, which favours no item", () => {
  const begin = interpreted(
    programOf(`game { bag: list of integer = 1..4, rolled: integer = 0, drawn: integer = 0 }
      side { ready: boolean = yes }
      sequence {\nsides[1] takes throw, pull until done\n}
      action throw() {\ngame.rolled = roll d4\n}
      action pull() {\ngame.drawn = draw from game.bag\n}`),
  );
  const seen = new Array(16).fill(0);
  for (let seed = 0; seed < 400; seed++) {
    const game = begin(STATE, { seed });
    game.answer(act("throw"));
    const { rolled } = game.state;
    game.undo();
    game.answer(act("pull"));
    seen[4 * (rolled - 1) + game.state.drawn - 1]++;
  }
  // 37.7 is the 0.1% point for 15 degrees of freedom.
  expect(seen.reduce((sum, count) => sum + (count - 25) ** 2 / 25, 0)).toBeLessThan(37.7);
});

test("an order that is drawn for a hidden unit is as secret as the unit", () => {
  const begin = interpreted(
    programOf(`record Order { name: text, speed: integer }
      game { orders: list of Order = [] }
      unit Squad hidden from enemies until seen { seen: boolean = no, order: optional Order }
      side { squads: list of Squad }
      sequence {
        game.orders = [Order("Hold", 0), Order("March", 2), Order("Run", 3)]
        deal()
        sides[1] takes wait
      }
      procedure deal() {
        for squad in sides[2].squads {
          squad.order = draw from game.orders
        }
      }
      action wait() {\nnote "Nothing stirs."\n}`),
  );
  const state = { sides: [{ name: "Red" }, { name: "Blue", squads: [{ name: "Lurkers" }] }] };
  const [one, other] = ["Hold", "Run"].map((order) => begin(state, { dice: [order] }));
  const seenBy = (game, side) => JSON.stringify([game.viewFor(side).state.orders, game.eventsFor(side)]);
  expect(seenBy(one, "Red")).toBe(seenBy(other, "Red"));
  expect(one.viewFor("Red").state.orders).toHaveLength(2);
  expect(seenBy(other, "Blue")).toContain("Run");
  expect(begin(state, { dice: "ask" }).decision.player).toBe("Blue");
});

test("an action that is refused after its draw does not say what would be drawn", () => {
  const game = start(STATE, { dice: ["probe", "rally", "attack", "attack", "rain"] });
  const { message, trace } = thrownBy(() => game.answer(act("gamble")));
  expect([message, trace]).toEqual(["This cannot be done now.", undefined]);
});

test("cards that are records are kept as secret, and a face-down deck is shown as a number", () => {
  const [one, other] = ["rally", "assault"].map((card) => {
    const game = interpreted(WITH_RECORDS)(STATE, { dice: ["probe", "attack", card, "probe"] });
    const { state, events } = game.viewFor("Red");
    return { deck: state.deck, events, data: viewAsJson(state, { program: WITH_RECORDS }) };
  });
  expect(one).toEqual(other);
  expect(one.data).toMatchObject({
    deck: 6,
    sides: [{ hand: [{ name: "probe" }, { name: "attack" }] }, { hand: [] }],
  });
});

describe("at a real table", () => {
  test("only its own side is asked for a secret draw, and is not told what the deck holds", () => {
    const game = start(STATE, { dice: "ask" });
    game.answer(["rally", "probe"]);
    expect(game.viewFor("Red").decision).toBeUndefined();
    expect(game.viewFor("Blue").decision).toMatchObject({ player: "Blue", count: 2, lot: { faces: [] } });
    expect(thrownBy(() => game.answer(["rally", "probe"])).message).toBe(
      "That is not in what is left of deck.",
    );
    expect(seated(game).step("undo", "Blue")).toBe("secret");
  });

  test("a bot draws its own cards, and the typing of an open draw can be mended", () => {
    const game = start(STATE, { dice: "ask" });
    game.answer(["rally", "probe"]);
    const bots = seated(game, "Blue");
    bots.playOn();
    expect(game.state.sides[1].hand).toHaveLength(2);
    for (const answer of [act("read_omens"), ["rain"]]) game.answer(answer);
    expect(bots.step("undo", "Red")).toBe("done");
    expect(game.viewFor("Blue").decision.lot.faces).toEqual(["fair", "fair", "rain"]);
    expect([bots.step("undo", "Red"), bots.step("undo", "Red")]).toEqual(["done", "secret"]);
  });
});

describe.each([
  [
    "dealt before it is known to whom",
    "let cards = draw 2 from game.deck\nfor other in sides where other is not side {\nother.hand += cards\n}",
  ],
  ["dealt from a copy of the deck", "let deck = game.deck\nside.hand += draw 2 from deck\ngame.deck = deck"],
  [
    "only looked at in a secret step",
    "let card = draw from game.deck\nif card is in side.hand {\nside.hand -= card\n}",
  ],
  ["looked for in the deck", "side.hand += draw 2 from game.deck\nlook_through()"],
])("a card %s", (_, lines) => {
  test("is not given away", () => {
    const program = programOf(`${TEXT.replace("takes play", "takes try(side), play")}
      procedure look_through() {
        let rallies = count(card in game.deck where card is rally)
        note "There are {rallies} left."
      }
      action try(side: Side) {\n${lines}\n}`);
    const viewer = lines.includes("other.hand") ? "Red" : "Blue";
    const [one, other] = ["rally", "assault"].map((card) => {
      const game = interpreted(program)(STATE, {
        dice: ["probe", "probe", "attack", "attack", card, "probe"],
      });
      game.answer(act("try"));
      return shown(game, viewer);
    });
    expect(one).toBe(other);
  });
});

test("the sequence may not keep a secret card or its deck in a variable, nor draw as it offers", () => {
  const withLines = (lines) =>
    codes(TEXT.replace("side.hand = draw 2 from game.deck", lines)).map((each) => each.split(" ")[0]);
  expect(withLines("let deck = [probe]\nside.hand += draw from deck")).toEqual(["secret-shown"]);
  expect(withLines("let card = draw from game.deck\nside.hand += card")).toEqual(["secret-shown"]);
  expect(withLines("side takes play(side, draw from game.deck)")).toEqual(["misplaced"]);
});
