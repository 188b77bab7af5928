// Lists that a player can count and cannot see: face-down decks, and hands that are drawn from.
import { describe, expect, test } from "vitest";
import { describeAt } from "../../../runtime/explain/describe.js";
import { Wording } from "../../../runtime/explain/index.js";
import { searchBot } from "../../../runtime/play/bots/search-bot.js";
import { cardsNamed } from "../../../tools/api/games/briefing/cards.js";
import { Outlook } from "../../../tools/api/games/briefing/outlook.js";
import { Bots } from "../../../tools/api/games/players.js";
import { viewAsJson } from "../../../tools/api/games/standing.js";
import { compiled, interpreted } from "../../support/games.js";
import { check, programOf, thrownBy } from "../../support/rules.js";

const STATE = { sides: [{ name: "Red" }, { name: "Blue" }] };
const ATTEMPT = { action: "attempt", arguments: {} };

/** Blue is dealt two cards, and then Red may try the action. */
const rules = (parameters, lines, more = "") => `
  kind Card = ace, king, queen, jack
  side { hand: list of Card = [] hidden from enemies }
  game { deck: list of Card = [ace, king, queen, jack] }
  sequence {
    sides[2].hand += draw 2 from game.deck
    sides[1] takes attempt(sides[1]) until done
  }
  action attempt(side: Side${parameters}) {\n${lines}\n}
  ${more}`;

const TAKE = "game.deck -= card\nside.hand += card";
const STEAL = 'require count(sides[2].hand) > 0 else "No cards."\nside.hand += draw from sides[2].hand';
const logOf = (game, side, { schema }) => describeAt(game.eventsFor(side), schema, "en", "story");
const hands = (game) => game.state.sides.map(({ hand }) => hand);

describe("searching a face-down deck", () => {
  test.each(["game.deck", "courts()"])(
    "a parameter in %s is refused, with the spelling that works",
    (list) => {
      const courts = "define courts() -> list of Card = card in game.deck where card is not ace";
      const text = rules(`, card: Card in ${list}`, TAKE, list === "courts()" ? courts : "");
      expect(check(text).diagnostics).toMatchObject([
        { code: "face-down-menu", line: 9, hint: expect.stringContaining(`ask SIDE for one of ${list}`) },
      ]);
    },
  );

  test("a menu may count the deck, and may list one that is face up", () => {
    const game = interpreted(programOf(rules(", cut: integer in 1..count(game.deck)", 'note "{cut}"')))(
      STATE,
    );
    expect(game.decision.options.map((option) => option.arguments.cut)).toEqual([1, 2]);
    const open = rules(", card: Card in game.deck", TAKE).replace(" hidden from enemies", "");
    expect(check(open).diagnostics).toEqual([]);
  });

  test("a choice in the body shows the real items to the chooser alone", () => {
    const program = programOf(rules("", `let card = ask side for one of game.deck "Which?"\n${TAKE}`));
    const game = interpreted(program)(STATE, { dice: ["king", "jack"] });
    game.answer(ATTEMPT);
    expect(game.viewFor("Red").decision.options).toEqual(["ace", "queen"]);
    expect(["ace", "queen"]).toContain(searchBot(1)(game.viewFor("Red")));
    const { decision, rulingSoFar, situation } = game.viewFor("Blue");
    expect(thrownBy(() => game.answer("king")).code).toBe("illegal-answer");
    game.answer("queen");
    expect([...hands(game), game.state.deck]).toEqual([["queen"], ["king", "jack"], ["ace"]]);
    expect(logOf(game, "Red", program)).toContain("queen");
    expect(JSON.stringify([decision, rulingSoFar, situation, game.eventsFor("Blue")])).not.toMatch(
      /"(ace|queen)"/,
    );
  });

  test("an action that needs a certain card is offered whether or not it is there", () => {
    const start = interpreted(
      programOf(rules("", `let card = ace\nrequire card is in game.deck else "Gone."\n${TAKE}`)),
    );
    const [there, gone] = ["king", "ace"].map((card) => start(STATE, { dice: [card, "jack"] }));
    expect([there.decision.actions, gone.decision.actions]).toEqual([["attempt"], ["attempt"]]);
    there.answer(ATTEMPT);
    expect(hands(there)[0]).toEqual(["ace"]);
    expect(thrownBy(() => gone.answer(ATTEMPT)).message).toBe("This cannot be done now.");
  });
});

describe("a hand that is drawn from", async () => {
  const program = programOf(rules("", STEAL));
  const start = interpreted(program);

  test.each([
    ["interpreted", start],
    ["compiled", await compiled(program, { checksTypes: false })],
  ])("can be robbed until it is empty, %s", (_, begin) => {
    const game = begin(STATE, { dice: ["king", "jack", "jack", "king"] });
    game.answer(ATTEMPT);
    expect(hands(game)).toEqual([["jack"], ["king"]]);
    expect(logOf(game, "Red", program)).toContain("jack");
    expect(JSON.stringify(game.eventsFor("Red"))).not.toContain("king");
    expect(JSON.stringify(game.eventsFor("Blue").at(-1))).toContain('"from":["king","jack"],"to":["king"]');
    game.answer(ATTEMPT);
    expect(game.finished).toBe(true);
  });

  test("is a number to the other side, whatever it holds", () => {
    const [one, other] = ["ace", "king"].map((card) => start(STATE, { dice: [card, "jack"] }));
    const view = one.viewFor("Red");
    expect(view.state).toEqual(other.viewFor("Red").state);
    const seenBy = (side) =>
      viewAsJson(one.viewFor(side).state, { program }, side).sides.map(({ hand }) => hand);
    expect([seenBy("Red"), seenBy("Blue"), seenBy(null)]).toEqual([
      [[], 2],
      [0, ["ace", "jack"]],
      [0, 2],
    ]);
    const [card] = cardsNamed("Blue", new Outlook(program, view, new Wording(program.schema, "en")));
    expect(card.lines).toMatchObject([{ field: "hand", value: "2" }]);
  });

  test("never gives a menu its stand-ins", () => {
    const picking = (hand) => {
      const text = rules(
        `, card: Card in ${hand}`,
        "side.hand += card",
        `procedure rob(side: Side) {\n${STEAL}\n}`,
      );
      return interpreted(programOf(text))({ sides: [{ name: "Red", hand: ["queen"] }, { name: "Blue" }] });
    };
    expect(picking("side.hand").decision.options.map((option) => option.arguments.card)).toEqual(["queen"]);
    expect(thrownBy(() => picking("sides[2].hand")).message).toMatch(
      /^The menu of attempt is made from hand, which Red cannot see.*ask/,
    );
  });
});

test("a secret list is not suggested from", () => {
  const game = interpreted(
    programOf(`side { chit: integer = 0 hidden from enemies }
      game { chits: list of integer = 1..6 }
      sequence {
        sides[2].chit = draw from game.chits
        sides[1].chit = ask sides[1] for an integer such as game.chits "Your guess?"
      }`),
  )(STATE);
  expect(game.decision).toMatchObject({ kind: "choice", options: [] });
});

test.each([
  ["an open", ""],
  ["a secret", "hidden from enemies"],
])("a mistyped die can be mended while %s draw is only asked for", (_, secrecy) => {
  const game = interpreted(
    programOf(`side { score: integer = 0, chit: integer = 0 ${secrecy} }
      game { cup: list of integer = 1..3 }
      sequence {\nsides[1].score = roll d6\nsides[1].chit = draw from game.cup\n}`),
  )(STATE, { dice: "ask" });
  game.answer([2]);
  expect(new Bots(game, { random: [], search: [], others: false }, 1).step("undo", "Red")).toBe("done");
  game.answer([5]);
  expect([game.state.sides[0].score, game.decision.lot.name]).toEqual([5, "cup"]);
});
