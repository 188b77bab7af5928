// The sums here are worked by hand from the rules beside them.
import { describe, expect, test } from "vitest";
import { describeAt } from "../../../runtime/explain/describe.js";
import { compiled, interpreted } from "../../support/games.js";
import { codes, programOf, run } from "../../support/rules.js";

const TROOPS = `
ladder Nerve = steady, shaken, routed
unit Band {
  men: 0..12 = 6
  skill: integer = 4
  nerve: Nerve = steady
  elite: boolean = no
  tally: 0+ = 0 bookkeeping
}
side { bands: list of Band }
modifiers edge(band: Band, uphill: boolean = no) keep highest 1 {
  elite:  +2 if band.elite
  uphill: +1 if uphill
}
table harm(total: integer) -> Nerve {
  | total | nerve  |
  | <= 6  | steady |
  | 7+    | shaken |
}`;

function told(rules, name, given, dice, detail = "ruling", language = "en") {
  const program = programOf(`${TROOPS}\n${rules}`);
  return describeAt(run(program, name, given, { dice }), program.schema, language, detail).split("\n");
}

const [RED, BLUE] = [{ name: "Red" }, { name: "Blue" }];

describe("a throw, in rules with no annotation", () => {
  test("gives the terms of its score, through locals and calls, and what the table made of it", () => {
    const rules = `
      procedure throw_with(bonus: integer) -> Nerve = harm(bonus + roll d6)
      procedure scare(band: Band, foe: Band) {
        let edge_total = edge(band, uphill: yes)
        foe.nerve = throw_with(edge_total + band.skill - 1)
      }`;
    expect(told(rules, "scare", { band: { ...RED, elite: true }, foe: BLUE }, [3])).toEqual([
      "Scare: Red, Blue",
      "  Throw with: 2 elite + 4 skill − 1 + d6 (3) = 8 → shaken; not counted: +1 uphill",
      "  Blue: now shaken",
    ]);
  });

  test("gives the terms of its target, and by how much it fell short", () => {
    const rules = `procedure test(band: Band) {
      let thrown = roll 2d6
      if thrown is 12 { return }
      if thrown <= 2 or thrown < band.skill + edge(band) { band.nerve = routed }
    }`;
    expect(told(rules, "test", { band: { ...RED, elite: true } }, [1, 3])[1]).toBe(
      "  2d6 (1, 3) = 4 against 6 [4 skill + 2 elite]: 2 under",
    );
  });

  test("says passed or failed only of a rule that gives the test as its result", () => {
    const rules = `procedure holds(band: Band) -> boolean = band.skill >= roll d6`;
    expect(told(rules, "holds", { band: RED }, [5])[1]).toBe("  d6 (5), needing 4 or less [skill]: failed");
  });

  test("against another is one line, with whose score is whose", () => {
    const rules = `procedure duel(one: Band, other: Band) -> integer = (edge(one) + roll d6) - (edge(other, yes) + roll d6)`;
    expect(told(rules, "duel", { one: { ...RED, elite: true }, other: BLUE }, [3, 1])).toEqual([
      "Duel: Red, Blue → 3",
      "  Red: 2 elite + d6 (3) = 5, against Blue: 1 uphill + d6 (1) = 2",
    ]);
  });

  test("of a pool gives why so many dice, and what they needed", () => {
    const rules = `procedure shoot(band: Band) -> integer {
      let hits = roll (band.men - 3)d6 needing at least band.skill - edge(band, yes)
      return hits
    }`;
    expect(told(rules, "shoot", { band: RED }, [6, 2, 3])[1]).toBe(
      "  3d6 (6, 2, 3) needing 3+ [4 skill − 1 uphill] → hits 2; dice: 6 men − 3",
    );
  });

  test("does not take the edge of a case for a target", () => {
    const rules = `procedure luck(band: Band) { match roll d6 + band.skill { <= 5: band.men = 0
      otherwise: band.men = 1 } }`;
    expect(told(rules, "luck", { band: RED }, [1])[1]).toBe("  d6 (1) + 4 skill = 5");
  });
});

describe("the author's sentences", () => {
  const rules = `
    procedure lose(band: Band, lost: 0+) {
      band.men -= lost
      band.tally += 1
      tell "{band} loses {lost} figure(s)."
    }
    procedure strike(band: Band, foe: Band) {
      tell "{band} strikes at {foe}."
      note "The drums roll."
      lose(foe, roll 2d6 needing 4+)
      foe.nerve = shaken
    }
    words fr { "{band} loses {lost} figure(s)." "{band} perd {lost} figurine(s)." }`;
  const strike = (dice, detail, language) =>
    told(rules, "strike", { band: RED, foe: BLUE }, dice, detail, language);

  test("stand in for the heading and for the changes that they give, and for no others", () => {
    expect(strike([4, 1], "story")).toEqual([
      "Red strikes at Blue.",
      "  Blue loses 1 figure (strike: 1 success)",
      "  Blue: now shaken",
    ]);
  });

  test("a note is for the ruling, and bookkeeping for the full working", () => {
    const has = (detail) => [/drums/, /tally/].map((word) => word.test(strike([4, 1], detail).join()));
    expect(["story", "ruling", "full"].map(has)).toEqual([
      [false, false],
      [true, false],
      [true, true],
    ]);
  });

  test("agree in number, as each language does", () => {
    const loss = (dice, language) => /\d \p{L}+\./u.exec(strike(dice, "ruling", language).join())[0];
    expect([loss([4, 4]), loss([1, 1]), loss([4, 4], "fr"), loss([1, 1], "fr")]).toEqual([
      "2 figures.",
      "0 figures.",
      "2 figurines.",
      "0 figurine.",
    ]);
  });

  test("tell and bookkeeping are still free as names, and only a field is bookkeeping", () => {
    expect(
      codes(`define tell(bookkeeping: integer) = bookkeeping\nexample "e" { expect tell(1) is 1 }`),
    ).toEqual([]);
    expect(codes(`define f(n: integer bookkeeping) = n`)).toContain("misplaced 1");
  });
});

describe("a game's log, with no annotation", async () => {
  const program = programOf(`
    ladder Nerve = steady, shaken
    unit Band { base: base = round_base(1"), nerve: Nerve = steady, points: 0..2 = 0, busy: boolean = no, pinned: boolean = no }
    side { bands: list of Band }
    action march(band: Band) costs 1 points {
      band.busy = yes
      repeat 3 { move_to(band, ahead(band, 2")) }
      band.busy = no
    }
    procedure stands(band: Band) -> boolean = roll d6 >= 4
    action shoot(band: Band, foe: Band in sides[2].bands) costs 1 points {
      if not stands(foe) {
        foe.pinned = yes
        foe.nerve = shaken
      }
    }
    sequence {
      each turn {
        phase upkeep { for band in sides[1].bands + sides[2].bands {
          band.points = 2
          band.pinned = no
        } }
        phase orders { each band in sides[1].bands takes march, shoot until done }
      }
    }
    victory { draw after 2 turns }`);
  const state = {
    battlefield: { width: "40 in", depth: "40 in" },
    sides: [
      { name: "North", bands: [{ name: "Red", position: "10 10 in facing 0" }] },
      { name: "South", bands: [{ name: "Blue", position: "30 30 in" }] },
    ],
  };

  test.each([
    ["interpreted", interpreted(program)],
    ["compiled", await compiled(program)],
  ])("has what came of each action, and no coordinate, reset, payment or empty phase: %s", (_, start) => {
    const game = start(state, { dice: [6, 1] });
    for (const action of ["march", "shoot", "shoot"])
      game.answer({ action, arguments: action === "shoot" ? { foe: "Blue" } : {} });
    expect(describeAt(game.events, program.schema).split("\n")).toEqual([
      "Turn 1",
      "  Orders",
      '    Red: march (6")',
      "    Red: shoot, Blue; no effect (stands: passed, 6 needing 4 or more)",
      "Turn 2",
      "  Orders",
      "    Red: shoot, Blue; Blue: now pinned, now shaken (stands: failed, 1 needing 4 or more)",
    ]);
  });
});

test("a ruleset's own measure is shown, and read, in the player's language", () => {
  const rules = `measure pace, paces = 1" / 50
    define twice(far: length) = far * 2 + 60 paces + 40 paces
    words fr { paces "pas" }`;
  expect(told(rules, "twice", { far: "75 pas" }, [], "ruling", "fr")).toEqual([
    "Twice : far 75 pas → 250 pas",
  ]);
});
