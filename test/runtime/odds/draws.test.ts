import Fraction from "fraction.js";
import { expect, test } from "vitest";
import { decodeArguments } from "../../../runtime/codec/decode.js";
import { Interpreter, sourceOf } from "../../../runtime/interpreter/index.js";
import { OddsEngine } from "../../../runtime/odds/odds.js";
import { agree } from "../../support/enumeration.js";
import { programOf } from "../../support/rules.js";

const DECK = `
constant full = sum(copies(card, 4) for card in 1..15)
record Player { deck: list of integer = full, hand: list of integer = [] }
procedure next(player: Player) -> integer = draw from player.deck
define is_good(card: integer) -> boolean = card is in [2, 7, 11]`;

function oddsOf(body, options) {
  const program = programOf(
    `${DECK}\nprocedure deal(player: Player) -> integer {\nlet deck = full\nlet good = 0\n${body}\n}`,
  );
  const { parameters } = program.rules.find(({ heading }) => heading.name === "deal").heading;
  const operands = decodeArguments({ player: {} }, parameters, program.schema);
  return new OddsEngine(new Interpreter(sourceOf(program))).odds("deal", operands, options);
}

const chances = ({ outcomes }) =>
  Object.fromEntries(outcomes.map(({ value, probability }) => [value, probability]));

const choose = (among, count) =>
  count === 0 ? 1n : (choose(among - 1, count - 1) * BigInt(among)) / BigInt(count);
const share = (ways) => new Fraction(ways, choose(60, 7)).toFraction();

// There are over a hundred thousand different hands, so each budget shows that they were not gone through.
test.each([
  ["a count", 40, "return count(card in draw 7 from deck where is_good(card))"],
  [
    "a loop over the hand",
    60,
    "for card in draw 7 from deck {\nif is_good(card) {\ngood += 1\n}\n}\nreturn good",
  ],
  ["a draw at a time", 60, "repeat 7 {\nif is_good(draw from deck) {\ngood += 1\n}\n}\nreturn good"],
  [
    "fields",
    60,
    "player.hand = draw 7 from player.deck\nreturn count(card in player.hand where is_good(card))",
  ],
  [
    "calls",
    900,
    "repeat 7 {\nplayer.hand += next(player)\n}\nreturn count(card in player.hand where is_good(card))",
  ],
  ["a second hand", 200, "draw 7 from deck\nreturn count(card in draw 7 from deck where is_good(card))"],
])("seven cards of sixty, by %s, take under %i states", (_, budget, body) => {
  const expected = Array.from({ length: 8 }, (_, good) => [
    good,
    share(choose(12, good) * choose(48, 7 - good)),
  ]);
  expect(chances(oddsOf(body, { budget }))).toEqual(Object.fromEntries(expected));
});

test.each([
  "return max(draw 7 from player.deck)",
  "repeat 7 {\ngood = max(good, draw from deck)\n}\nreturn good",
])("the highest of seven cards needs no list of hands: %j", (body) => {
  const atMost = (card) => (card > 1 ? choose(4 * card, 7) : 0n);
  const expected = Array.from({ length: 14 }, (_, at) => [at + 2, share(atMost(at + 2) - atMost(at + 1))]);
  expect(chances(oddsOf(body, { budget: 3000 }))).toEqual(Object.fromEntries(expected));
});

test("any card of a hand is as likely to be any card of the deck", () => {
  expect(chances(oddsOf("return if is_good((draw 3 from deck)[1]) then 1 else 0"))).toEqual({
    0: "4/5",
    1: "1/5",
  });
});

test("drawing until a card comes up takes a state or two for each card", () => {
  // The four sevens cut the other 56 cards into five stretches of the same mean length.
  expect(oddsOf("while (draw from deck) is not 7 {\ngood += 1\n}\nreturn good", { budget: 400 }).mean).toBe(
    "56/5",
  );
});

test("best play decides by the card that was drawn", () => {
  const body = `let bag = [1, 2, 6]
    let card = draw from bag
    return if (ask "Player" for one of [yes, no] "Keep it?") then card else draw from bag`;
  // A 1 is changed for a mean of 4, a 2 for 7/2, and a 6 is kept.
  expect(oddsOf(body, { maximise: (result) => result }).mean).toBe("9/2");
});

test.each([
  "let hand = draw 4 from bag\ntotal = count(card in hand where card is in [1, 3])\nfor card in hand {\nif remainder(card, 2) is 0 or card > 4 {\ntotal += 10\n}\n}",
  "let hand = draw 3 from bag\nlet bar = roll d3\ntotal = count(card in hand where card > bar) + 10 * sum(hand)",
  "if (draw from bag) > 2 {\ntotal = bag[1] + 10 * bag[2]\n}",
  "total = count(bag + draw 2 from bag) + 10 * sum(bag - [draw from bag])",
  "let few = [1, 2]\nrepeat roll d3 {\ntotal += draw from few\n}",
  "for card in draw 2 from bag {\ntotal += round_down(6 / (card - 1)) + [1, 2, 3][card]\n}",
])("the odds of %j equal an enumeration", (lines) => {
  const program = programOf(
    `procedure deal() -> integer {\nlet bag = [3, 1, 2, 1, 4, 5]\nlet total = 0\n${lines}\nreturn total\n}`,
  );
  expect(agree(program, "deal", {}, true)).toBeGreaterThan(1);
});
