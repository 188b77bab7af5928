import { describe, expect, test } from "vitest";
import { analyse } from "../../compiler/analyse.js";
import { parsing } from "../../compiler/resolve/load.js";
import { someNode } from "../../compiler/tree/walk.js";
import { contains } from "../../runtime/core/index.js";
import { codes, programOf, run } from "../support/rules.js";

const analysed = (text) =>
  analyse(
    "main.grog",
    parsing(() => text),
  );
const ruleOf = ({ rules }, name) => rules.find(({ heading }) => heading.name === name);

describe("the typed tree", () => {
  const HALVES = `
    kind Cover = open, light, heavy
    define share(hits: integer, cover: Cover) -> fraction = match cover {
      open: hits
      light, heavy: hits / 2
    }`;

  test("keeps a construct whole, with its conversions written out, and the program has only its parts", () => {
    const { tree, program } = analysed(HALVES);
    const [{ value }] = ruleOf(tree, "share").body;
    expect([value.kind, value.type.kind]).toEqual(["match", "fraction"]);
    expect(value.cases.map(({ keys, body }) => [keys.values, body.name])).toEqual([
      [["open"], "toFraction"],
      [["light", "heavy"], "divide"],
    ]);
    expect(contains(program.rules, ({ kind }) => kind === "match")).toBe(false);
  });

  test("is there for a ruleset with errors, which gets no program", () => {
    const { tree, program } = analysed(`${HALVES}\ndefine wrong() -> integer = share(1, forest)`);
    expect(program).toBeUndefined();
    expect(ruleOf(tree, "share").heading.returns.kind).toBe("fraction");
    expect(someNode(ruleOf(tree, "wrong"), ({ type }) => type?.kind === "unknown")).toBe(true);
  });

  test("says what each name stands for, where one spelling has several meanings", () => {
    const { tree } = analysed(`
      kind Cover = open, light
      kind Weight = light, heavy
      record Shot { light: boolean = no }
      define all_three(shot: Shot, cover: Cover, weight: Weight) = shot.light and cover is light and weight is light`);
    const meanings = tree.readings.references.filter(({ word }) => word.text === "light").map(({ to }) => to);
    expect(meanings).toEqual([
      { role: "field", owner: "Shot" },
      { role: "member", owner: "Cover" },
      { role: "member", owner: "Weight" },
    ]);
  });
});

describe("lowering", () => {
  test("its temporaries never take the place of an author's names", () => {
    const program = programOf(`
      define twice(n: integer) = 2 * n
      procedure sums() -> integer {
        let value = 100
        let found = twice(2) is in twice(1)..value
        match twice(3) {
          6: { let subject = 20
               value += subject }
          otherwise: { value = 0 }
        }
        let item = sum(sort([3, 1]))
        return if found then value + item else 0
      }`);
    expect(run(program, "sums").result).toBe(100 + 20 + 4);
  });

  test("a constant cannot ask whether an action is allowed", () => {
    expect(
      codes(`action rest(n: integer) { require n > 1 }
        constant may_rest = allowed(rest(2))
        procedure go() -> boolean { return may_rest }`),
    ).toEqual(["not-fixed 2"]);
  });
});

test("a depth of sight that is worked out from sight is circular", () => {
  expect(
    codes(`unit Squad { base: base = round_base(1") }
      terrain Ground { wood blocks sight beyond depth() }
      define depth() -> length = height_of(position(1", 1"))`),
  ).toContain("circular 2");
});
