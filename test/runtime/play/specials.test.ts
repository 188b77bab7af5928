import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { describeAt } from "../../../runtime/explain/describe.js";
import { compiled, interpreted } from "../../support/games.js";
import { programOf, run } from "../../support/rules.js";

const ORDERS = programOf(`
unit Squad {
  full: 1..3 = 2
  orders: 0..3 = full resets each turn
  aimed: boolean = no resets each fire
  secret: boolean = no hidden from enemies
  total: integer = 0
}
side { squads: list of Squad }
modifiers to_hit(firer: Squad, target: Squad) {
  cover: -1
}
special pinned for Squad { as firer in shoot: forbid "{firer} is pinned." }
special keen for Squad { as firer in to_hit: +1 }
special sly for Squad { as firer in to_hit: +3 if firer.secret }
action pin(squad: Squad, target: Squad) costs 1 orders {
  give target pinned until end of turn
  give squad keen until end of fire
  squad.aimed = yes
}
action shoot(firer: Squad, target: Squad) costs 1 orders {
  if roll d6 + to_hit(firer, target) >= 9 {
    tell "{firer} hits."
  }
}
sequence {
  each turn {
    phase fire {
      each side in order {
        each squad in side.squads takes pin or shoot
      }
    }
    phase rest {
      each squad in sides[1].squads takes shoot
    }
  }
}
victory { draw after 2 turns }
`);

const sides = (red = {}) => ({
  sides: [
    { name: "Red", squads: [{ name: "Able", ...red }] },
    { name: "Blue", squads: [{ name: "Baker", full: 3 }] },
  ],
});

describe.each([
  ["the interpreter", async () => interpreted(ORDERS)],
  [
    "a compiled module",
    (() => {
      let made;
      return () => (made ??= compiled(ORDERS));
    })(),
  ],
])("in %s", (_, backEnd) => {
  const squads = (game) => game.state.sides.map((side) => side.squads[0]);
  const held = (game) => squads(game).map(({ specials }) => specials.map(({ rule }) => rule));

  test("effects last as long as they say, through a save, and fields reset", async () => {
    const start = await backEnd();
    const first = start(sides(), { seed: 1 });
    first.answer({ action: "pin", arguments: { target: "Baker" } });
    const game = start.load(JSON.parse(JSON.stringify(first.save())));
    expect(held(game)).toEqual([["keen"], ["pinned"]]);
    expect(game.decision.actions).toEqual(["pin"]);
    game.answer({ action: "pin", arguments: { target: "Baker" } });
    expect(held(game)).toEqual([[], ["pinned"]]);
    expect(squads(game)).toMatchObject([
      { orders: 1, aimed: true },
      { orders: 2, aimed: true },
    ]);
    game.answer({ action: "shoot", arguments: { target: "Baker" } });
    expect(held(game)).toEqual([[], []]);
    expect(squads(game)).toMatchObject([
      { orders: 2, aimed: false },
      { orders: 3, aimed: false },
    ]);
    expect(describeAt(game.events, ORDERS.schema)).toMatch(
      /Baker: now pinned until the end of the turn[^]*no longer keen[^]*Baker: no longer pinned/,
    );
  });

  test("a line that rests on a secret is not shown to the other side", async () => {
    const start = await backEnd();
    const seenBy = (player, secret) => {
      const game = start(sides({ specials: "sly", secret }), { seed: 1 });
      game.answer({ action: "shoot", arguments: { target: "Baker" } });
      return describeAt(game.viewFor(player).events, ORDERS.schema, "en", "full");
    };
    expect(seenBy("Red", true)).toContain("+3 sly");
    expect(seenBy("Blue", true)).toBe(seenBy("Blue", false));
  });
});

describe("a ruling names the special rules that bore on it", () => {
  const program = programOf(
    readFileSync("test/fixtures/special-rules.grog", "utf8") + '\nwords fr { sustained "soutenu" }',
  );
  const told = (given, dice, language) =>
    describeAt(
      run(program, "volley", { range: '12"', ...given }, { dice }),
      program.schema,
      language,
      "ruling",
    );

  test("a line added, and a result changed", () => {
    const given = [{ firer: "Gunners", target: "Scouts" }, [6, 2, 2, 1, 1]];
    expect(told(...given)).toContain("−1 stealthy");
    expect(told(...given)).toContain("Sustained 1 (Machine gun): hits scored 1 → 2");
    expect(told(...given, "fr")).toContain("Soutenu 1");
  });

  test("a line ignored, and what was set off", () => {
    const text = told({ firer: "Scouts", target: "Gunners", cover: true }, [3, 1, 4]);
    expect(text).toContain("−1 cover: ignored, by marksmen");
    expect(text).toContain("figures 3 → 2, now enraged until the end of the turn [vengeful]");
  });

  test("a score that one gave", () => {
    expect(told({ firer: "Tank hunters", target: "Half-track" }, [6, 1, 3])).toContain("needing 3+ [anti]");
  });
});
