import { describe, expect, test } from "vitest";
import { describeAt } from "../../../runtime/explain/describe.js";
import { Interpreter, sourceOf } from "../../../runtime/interpreter/index.js";
import { createReferee } from "../../../runtime/referee/referee.js";
import { codes, errors, holds, programOf, run, thrownBy } from "../../support/rules.js";

const KINDS = `
kind Colour = khaki, grey, green
record Card { suit: Colour, rank: 1..13 }
record Order { name: text, units: integer, spent: boolean = no }
unit Squad { fit: boolean = yes }
side { squads: list of Squad, bag: list of Colour = [khaki, grey] }
procedure spend(order: Order) {
  order.spent = yes
}
words fr {
  bag "sac"
  grey "gris"
}
`;

const rule = (body, returns = "integer") => `${KINDS}\nprocedure deal() -> ${returns} {\n${body}\n}`;

describe("a draw", () => {
  test("gives items in the order drawn, and leaves the list less the first of each", () => {
    holds(
      `let bag = [grey, khaki, grey] + copies(green, 2)
      dice green, grey, khaki
      expect draw 2 from bag is [green, grey]
      expect bag is [khaki, grey, green]
      expect draw from bag is khaki
      expect draw 0 from bag is []
      expect bag is [grey, green]`,
      KINDS,
    );
  });

  test("takes numbers, records and units, from a local, a field or an item of a list", () => {
    holds(
      `let numbers = copies(5, 2) + [0, -1]
      dice 0, -1
      expect sum(draw 2 from numbers) is -1
      let cards = [[Card(grey, 7), Card(grey, 8)]]
      dice "grey 8"
      expect (draw from cards[1]).rank is 8
      expect cards is [[Card(grey, 7)]]
      let orders = [Order("Charge", 1), Order("Hold", 1), Order("Hold", 2)]
      dice "Charge", "Hold 2 false"
      expect sum(order.units for order in draw 2 from orders) is 3
      let side = Side(name: "Red")
      dice grey
      draw from side.bag
      expect side.bag is [khaki]
      let baker = Squad(name: "Baker")
      let squads = [Squad(name: "Able"), baker]
      dice baker
      expect draw from squads is baker`,
      KINDS,
    );
  });

  test("is seen by what is worked out after it, and not by what came before", () => {
    holds("let bag = [1, 1]\ndice 1\nexpect [bag, draw 1 from bag, bag] is [[1, 1], [1], [1]]");
  });

  test("changes nothing if it fails, or is only tried", () => {
    holds(
      `let bag = [1, 2]
      let hand: list of integer = []
      expect refusal(draw 3 from bag) is "3 cannot be drawn from bag, which has only 2 left."
      expect refusal(draw from hand) is "There is nothing left to draw from hand."
      dice 2
      expect refusal(draw from bag) is none
      expect chance(draw from bag is 2) is 1/2
      expect bag is [1, 2]`,
    );
  });

  test("refuses what is not in the bag, and names what is", () => {
    const program = programOf(rule("let bag = [khaki, grey, grey]\nreturn count(draw 2 from bag)"));
    const { message } = thrownBy(() => run(program, "deal", {}, { dice: ["khaki", "khaki"] }));
    expect(message).toMatch(/khaki.*It has \[grey\]/);
  });

  test("from a seed favours no order of the items", () => {
    const program = programOf(rule("let bag = [1, 2, 1, 3]\nreturn draw 3 from bag", "list of integer"));
    const [interpreter, referee, seen] = [new Interpreter(sourceOf(program)), createReferee({ seed: 7 }), {}];
    for (let trial = 0; trial < 6000; trial++) {
      const hand = interpreter.call("deal", [], referee).join("");
      seen[hand] = (seen[hand] ?? 0) + 1;
    }
    // The item left over completes one of the 12 equally likely arrangements. 31.3 is the 0.1% point for 11 degrees of freedom.
    expect(Object.keys(seen)).toHaveLength(12);
    expect(Object.values(seen).reduce((sum, count) => sum + (count - 500) ** 2 / 500, 0)).toBeLessThan(31.3);
  });

  test("is told at every depth, in both languages", () => {
    const program = programOf(rule("let bag = [khaki, grey, grey]\nreturn count(draw 2 from bag)"));
    const ruling = run(program, "deal", {}, { dice: ["grey", "khaki"] });
    for (const detail of ["story", "ruling", "full"]) {
      expect(describeAt(ruling, program.schema, "en", detail)).toMatch(
        /drawn from bag: grey, khaki \(1 left\)/i,
      );
      expect(describeAt(ruling, program.schema, "fr", detail)).toMatch(/tirage dans sac : gris, khaki/i);
    }
  });
});

test("copies makes a list, with a record of its own for each, and still makes dice", () => {
  holds(
    `let orders = copies(Order("Hold", 1), 2)
    spend(orders[1])
    expect not orders[2].spent
    expect copies(3, 2) is [3, 3]
    expect copies(d6, 2) is 2d6
    dice 4, 4
    expect roll copies(3, 2) is 6
    expect roll (copies(3, 2) + d6) is 10
    expect roll (d6 + copies(3, 2)) is 10`,
    KINDS,
  );
});

test("draw and from are still names of the author's", () => {
  holds(
    `let from = 2
    let draw = [1]
    expect draw(from) + from is 6
    expect count(each in draw where each < from) is 1
    dice 1
    expect draw 3 - from from draw is [1]`,
    "define draw(from: integer) -> integer = 2 * from",
  );
});

test.each([
  ["return draw from [1, 2]", "fixed-bag"],
  ["return draw from chits", "fixed-bag"],
  ["let bag = 3\nreturn draw from bag", "type-mismatch"],
  ["let bag = [1]\nreturn draw 2 from bag", "type-mismatch"],
  ["let bag = [1]\nreturn count(draw (-1) from bag)", "bad-value"],
  ["return count(copies(grey, -1))", "bad-value"],
  ["return draw from bga", "unknown-name"],
])("%j is reported once, as %s", (body, code) => {
  expect(errors(`constant chits = [1, 2]\n${rule(body)}`).map((each) => each.code)).toEqual([code]);
});

test.each(["draw deck", "draw 2 cards from deck", "draw a card from deck", "draw 2 of deck", "draw(deck)"])(
  "%s is given our spelling",
  (written) => {
    const [{ hint }] = errors(`procedure deal(deck: list of integer) {\nlet hand = ${written}\n}`);
    expect(hint).toContain("draw 5 from deck");
  },
);

test("a definition cannot draw", () => {
  expect(codes("define pick(bag: list of integer) -> integer = draw from bag")).toEqual(["impure 1"]);
});

test("copies of a number are still dice where they are rolled", () => {
  holds(`let times = 3
    let damage = copies(2, times)
    dice 5
    expect roll damage is 6
    expect roll (damage + d6) is 11
    expect roll copies(2, times) is 6`);
});
