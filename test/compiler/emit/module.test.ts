import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { createReferee, diceOf, inches, InputError } from "../../../runtime/index.js";
import { compile, typeErrors } from "../../support/modules.js";
import { programAt, programOf, thrownBy } from "../../support/rules.js";

describe("the tour's module", () => {
  let built, tour;
  beforeAll(async () => {
    built = await compile(programAt("test/fixtures/tour.grog"));
    tour = await built.load();
  });

  test("runs with the dice given and changes the record", () => {
    const unit = tour.createRegiment({ quality: "elite" });
    expect(tour.moraleCheck(unit, tour.createSituation(), createReferee({ dice: [1, 1] }))).toBe("shaken");
    expect(unit.morale).toBe("shaken");
  });

  test("refuses in the author's words, with the place", () => {
    const error = thrownBy(() =>
      tour.fire(tour.createRegiment({ quality: "green" }), inches(5), createReferee()),
    );
    expect(error).toMatchObject({
      code: "refused",
      message: "The target is out of range.",
      rule: "fire",
      place: { file: "tour.grog", line: 126 },
    });
  });

  test("checks ranges and dice that come from the embedder", () => {
    expect(thrownBy(() => tour.volley(101, 4, createReferee())).code).toBe("out-of-range");
    expect(thrownBy(() => tour.createRegiment({ quality: "green", bases: 4 })).code).toBe("out-of-range");
    expect(thrownBy(() => tour.sixes(1, createReferee({ dice: [7] }))).message).toBe("A d6 cannot show 7.");
    expect(thrownBy(() => tour.sixes(2, createReferee({ dice: [1] }))).code).toBe("missing-input");
    expect(() => (tour.weapons("rifled").range = inches(9))).toThrow(TypeError);
  });

  test("an embedder's mistakes are compile errors", () => {
    const file = join(built.folder, "use.ts");
    const lines = [
      'import { createReferee, inches } from "grognard/runtime";',
      'import { createRegiment, fire, type Regiment } from "./index.js";',
      'fire(createRegiment({ quality: "green" }), inches(3), createReferee());',
      'createRegiment({ quality: "veterna" });',
      "createRegiment({ bases: 2 });",
      'const partial: Regiment = { quality: "green" };',
      "fire(partial, 3, createReferee());",
    ];
    writeFileSync(file, lines.join("\n"));
    expect(typeErrors([file]).map((error) => /use\.ts:(\d+)/.exec(error)?.[1])).toEqual(["4", "5", "6", "7"]);
  });

  test("JSON gets defaults, or every problem with its path", () => {
    expect(tour.parseSituation({ leader_distance: "10.16 cm" })).toEqual(
      tour.createSituation({ leader_distance: inches(4) }),
    );
    expect(tour.serializeWeapon(tour.weapons("rifled"))).toEqual({ range: '4"', volley: "2d6" });
    const error = thrownBy(() => tour.parseRegiment({ bases: 7, moral: "shaken", musket: 3 }));
    expect(error).toBeInstanceOf(InputError);
    expect(error.problems.map(({ path }) => path).sort()).toEqual(["bases", "moral", "musket", "quality"]);
    expect(error.message).toContain("bases: expected a whole number from 1 to 3, but got 7");
  });

  test("a ruling tells every die, row, modifier and change, as data and as text", () => {
    const at = tour.createSituation({ cover: "medium", leader_bonus: 1, supports: 3 });
    const ruling = tour.explain.moraleCheck(
      tour.createRegiment({ quality: "green", bases: 1 }),
      at,
      createReferee({ dice: [2, 3] }),
    );
    const flat = (entries) => entries.flatMap((entry) => [entry, ...flat(entry.steps ?? [])]);
    const of = (kind) => flat(ruling.trace).filter((entry) => entry.kind === kind);
    expect(of("roll")).toMatchObject([{ dice: "2d6", thrown: [{ face: 2 }, { face: 3 }], result: 5 }]);
    expect(of("lookup").map(({ table, row, column }) => [table, row, column])).toEqual([
      ["basic_morale", "green", "1"],
      ["state_penalty", "good_order", undefined],
      ["levels_lost", "-4..-1", undefined],
    ]);
    expect(of("modifier").map(({ name, value, dropped }) => [name, value, dropped?.why])).toEqual([
      ["leader", -1, "not kept"],
      ["medium_cover", -2, undefined],
      ["light_cover", -1, "excluded"],
      ["support", -2, undefined],
    ]);
    expect(of("change")).toEqual([
      {
        kind: "change",
        subject: "unit",
        record: "Regiment",
        field: "morale",
        from: "good_order",
        to: "disordered",
      },
    ]);
    for (const words of [
      "Reference sheet 1/7",
      "light cover: dropped, medium cover counts instead",
      "2 of 3 count",
      "roll 2d6: 2, 3 → 5",
    ]) {
      expect(tour.describe(ruling, "en", "full")).toContain(words);
    }
  });

  test("the code that runs unexplained has no tracing, no interpreter and no any", () => {
    expect(built.files.get("rules.ts") + built.files.get("tables.ts")).not.toMatch(
      /trace|settleModifiers|"kind"|kind:/i,
    );
    expect([...built.files.values()].join("")).not.toMatch(/[:<] ?any\b|as any|ts-ignore|interpret/i);
    expect(built.files.get("rules.ts")).toContain("/** A definition rolls no dice and changes nothing. */");
  });
});

test("an author's text never becomes code", async () => {
  const attack =
    '*/ globalThis.breached = 1; /* ` ${globalThis.breached = 1} \\" \u2028 globalThis.breached = 1';
  const text = `ruleset "${attack}"\n# ${attack.replace("\u2028", "")}\nprocedure p() {\nsource "${attack}"\nlet n = 1\nassumed "${attack}"\nrequire n is 2 else "${attack}"\n}`;
  const module = await (await compile(programOf(text))).load();
  expect(thrownBy(() => module.p()).message).toContain("*/ globalThis.breached = 1");
  expect(globalThis.breached).toBeUndefined();
});

test("comparisons that TypeScript would call impossible still compile", async () => {
  const program = programOf(`
    kind Grade = fine, worn
    procedure sure(a: Grade, b: Grade, c: Grade) -> boolean {
      if a is worn or false {
        return a is fine
      }
      if b is fine {
        if true {
          return true
        }
      }
      return b is fine or (c is worn and c is fine)
    }`);
  expect(typeErrors([(await compile(program)).entry])).toEqual([]);
});

test("what a rule does not read, or only explains, still compiles and runs", async () => {
  const { entry, load } = await compile(
    programOf(`
      record Band { figures: integer = 1 }
      procedure idle(band: Band, spare: integer) -> integer {
        let minutes = roll d6
        note "It takes {minutes} minutes."
        for other in [1, 2] { band.figures += 1 }
        return band.figures
      }`),
  );
  const empty = await compile(programOf("constant reach = 1"));
  expect(typeErrors([entry, join(empty.folder, "odds.ts")])).toEqual([]);
  const [{ idle, createBand }, referee] = [await load(), createReferee({ dice: [] })];
  expect(thrownBy(() => idle(createBand(), 0, referee)).code).toBe("missing-input");
  expect(idle(createBand(), 0, createReferee({ dice: [1] }))).toBe(3);
});

describe("what JavaScript gives is checked, as a field and as an argument", () => {
  const CASES = [
    ["integer", -3, [2.5, "2", NaN, Infinity, 2 ** 53, undefined]],
    ["0..12", 12, [2.5, "2", 13, null]],
    ["optional 0..12", null, [2.5, 13]],
    ["list of 0..12", [0, 12], [[1, 2.5], [13], 1]],
    ["Quality", "green", ["Green", 0]],
    ["boolean", false, ["no", 0]],
    ["text", "", [7]],
    ["length", inches(4), ["4 in", 0.5, inches(NaN)]],
    ["fraction", "-1/2", [0.5, "2/4", "1/0"]],
    ["dice", diceOf("2d6"), ["2d6", {}]],
    ["position", { x: 0.5, y: 0, facing: null }, ["1 2 cm", { x: 1, facing: 0 }]],
    ["base", { round: true, width: 9, depth: 9 }, [{ width: "9 mm" }]],
    ["Box0", { x: 1 }, ["a name", null]],
  ].map((each, index) => [...each, index]);
  let module, odds;
  beforeAll(async () => {
    const declared = CASES.map(
      ([type, , , index]) =>
        `record Box${index} { x: ${type} }\nprocedure take${index}(x: ${type}) -> ${type} = x`,
    );
    const { load } = await compile(programOf(["kind Quality = green, veteran", ...declared].join("\n")));
    [module, { odds }] = [await load(), await load("odds")];
  });

  test.each(CASES)("%s", (_, good, bad, index) => {
    const [create, take] = [(x) => module[`createBox${index}`]({ x }).x, `take${index}`];
    expect([create(good), module[take](good)]).toEqual([good, good]);
    for (const call of [create, module[take], module.explain[take], odds[take]])
      for (const value of bad)
        expect(thrownBy(() => call(value))).toMatchObject({
          code: "out-of-range",
          message: expect.stringContaining("x must be"),
        });
  });
});

test("a ruling reads in another language", async () => {
  const program = programOf(`
    kind Cover = light_cover
    procedure hide(cover: Cover) {
      roll d6
      require cover is not light_cover else "Seen in {cover}."
    }
    words fr { light_cover "couvert léger", hide "se cacher", "Seen in {cover}." "Vu en {cover}." }`);
  const module = await (await compile(program)).load();
  const error = thrownBy(() => module.explain.hide("light_cover", createReferee({ dice: [3] })));
  expect(module.describe(error.phrase, "fr")).toBe("Vu en couvert léger.");
  expect(module.describe(error, "fr", "full")).toBe("se cacher (couvert léger)\n  jet de d6 → 3");
});
