import { describe, expect, test } from "vitest";
import { describeAt } from "../../../runtime/explain/describe.js";
import { compiled, interpreted } from "../../support/games.js";
import { programOf } from "../../support/rules.js";

const PROGRAM = programOf(`
  kind Relic = no_relic, banner, grail
  unit Band { men: 0..9 = 5, uphill: boolean = yes, relic: Relic = no_relic hidden from enemies }
  side { bands: list of Band }
  table blessing(relic: Relic) -> integer {
    | relic    | bonus |
    | no_relic | 0     |
    | banner   | 2     |
    | grail    | 3     |
  }
  table slain(total: integer) -> 0..1 {
    | total | men |
    | <= 4  | 0   |
    | 5+    | 1   |
  }
  modifiers edge(band: Band) keep highest 2 {
    uphill: +1 if band.uphill
    first of {
      relic:  blessing(band.relic) if band.relic is not no_relic
      strong: +1 if band.men > 3
    }
  }
  procedure blow(total: integer) -> 0..1 = slain(total + roll d6)
  action strike(band: Band, foe: Band in sides[2].bands) {
    let total = edge(band) + 1
    note "The blow is worth {total}."
    foe.men -= blow(total)
    foe.men -= roll 2d6 needing at least 7 - edge(band)
  }
  sequence { each band in sides[1].bands takes strike }`);

describe.each([
  ["interpreted", interpreted(PROGRAM)],
  ["compiled", await compiled(PROGRAM)],
])("a secret modifier, %s", (_, start) => {
  function seen(relic, player) {
    const sides = [
      { name: "North", bands: [{ name: "Red", relic }] },
      { name: "South", bands: [{ name: "Blue" }] },
    ];
    const game = start({ sides }, { dice: [4, 6, 1] });
    game.answer({ action: "strike", arguments: { foe: "Blue" } });
    return game.viewFor(player).events;
  }
  const inWords = (events, detail) => describeAt(events, PROGRAM.schema, "en", detail);

  test("leaves the dice and the other modifiers in sight", () => {
    const ruling = inWords(seen("banner", "South"), "ruling");
    expect(ruling).toContain("1 uphill + 1 strong + 1 + d6 (4) + a secret modifier, if any");
    expect(ruling).toContain("2d6 (6, 1) needing ?");
    expect(inWords(seen("banner", "South"), "full")).toMatch(/\+1 uphill/);
    expect(inWords(seen("banner", "South"), "story")).toMatch(/Blue: men 5 → 4/);
  });

  test("cannot be told from the other side's events, whatever it is and whether or not it applies", () => {
    const [none, ...others] = ["no_relic", "banner", "grail"].map((relic) =>
      JSON.stringify(seen(relic, "South")),
    );
    expect(others).toEqual([none, none]);
    expect(none).not.toMatch(/relic|blessing/);
  });

  test("is shown to its own side", () => {
    expect(inWords(seen("banner", "North"), "ruling")).toContain("1 uphill + 2 relic + 1 + d6 (4) = 8");
  });
});
