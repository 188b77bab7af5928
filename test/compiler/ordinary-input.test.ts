// What people write as a matter of course.
import { expect, test } from "vitest";
import { grognard } from "../support/cli.js";
import { scratchFolder } from "../support/modules.js";
import { codes, errors, holds } from "../support/rules.js";

const PROFILES = `
  kind Troops = archers, spears
  record Profile { shoot: optional dice, reach: optional length, bonus: optional integer }
  table profile(troops: Troops) -> Profile {
    |         | shoot | reach | bonus |
    | archers | d6    | 10 cm | 2     |
    | spears  | none  | none  | none  |
  }`;

test("a zero is the ten of a d10 and the hundred of a d100, and no face of a d6", () =>
  holds(`dice 0, 00, 0
    expect roll d10 is 10
    expect roll d100 is 100
    expect refusal(roll d6) is "A d6 cannot show 0."`));

test("a keep after a bound goes to the dice", () =>
  holds(`dice 1, 1, 3, 2, 1
    expect roll 3d3 rerolling 1 dropping at most 1 keep highest 2 is 3 + 2
    let least = 2
    expect 4d6 dropping under least + 1 keep lowest 1 is (4d6 dropping 1..2) keep lowest 1
    dice 2, 5, 4
    expect roll d6 needing at least roll 2d6 keep lowest 1 is 1`));

test("a player may be asked inside and, or and not, and only when it matters", () =>
  holds(`answers yes, no, yes
    expect true and ask "Red" whether "Charge?"
    expect not (false and ask "Red" whether "Never asked?")
    expect ask "Red" whether "Stand?" or ask "Blue" for one of [yes, no] or false`));

test("a test for none holds for the look-up, the item or the call that it tests", () =>
  holds(
    `dice 4
    expect fire(archers) is 4 + 2
    expect refusal(fire(spears)) is "No missiles."
    expect (profile(t).reach * 2 for t in Troops where profile(t).reach is not none) is [20 cm]
    let scores = [3, 1]
    expect first(scores) is not none and max(first(scores), 2) + 1 > 3`,
    `${PROFILES}
    procedure fire(troops: Troops) -> integer {
      require profile(troops).shoot is not none and profile(troops).bonus is not none else "No missiles."
      return roll profile(troops).shoot + profile(troops).bonus
    }`,
  ));

test("it does not hold once a key has changed, or for a second call of a procedure", () => {
  const rule = (lines) =>
    `${PROFILES}\nprocedure lucky() -> optional integer = roll d6\nprocedure p(t: Troops) -> integer {\n${lines}\n}`;
  expect(
    errors(rule("require profile(t).bonus is not none\nt = spears\nreturn profile(t).bonus")),
  ).toMatchObject([{ code: "may-be-none" }]);
  expect(errors(rule("require lucky() is not none\nreturn lucky()"))).toMatchObject([
    { hint: expect.stringContaining("let value = lucky()") },
  ]);
});

test("a number among dice is a fixed result, but cannot itself be rolled", () => {
  holds(
    `expect roll Weapon().damage is 1
    expect roll (if Weapon().damage is d6 then d6 else 3) is 3`,
    "record Weapon { damage: dice = 1 }",
  );
  expect(codes("procedure p() -> integer = roll 6")).toEqual(["type-mismatch 1"]);
});

test("a list can be empty", () =>
  holds(`let scores = [1]
    expect scores is not empty
    scores -= 1
    expect scores is empty`));

test.each(["run", "odds", "simulate --trials 10"])("%s gives the warning about d66", (command) => {
  const folder = scratchFolder({ "main.grog": "constant idle = 1\nprocedure p() -> integer = roll d66" });
  const { stderr } = grognard([...command.split(" "), "main.grog", "p"], folder);
  expect(stderr.match(/^warning\[.*?\]/gm)).toEqual(["warning[doubtful-dice]"]);
});

test.each(["define", "procedure"])(
  "a chain of %ss has one limit, in whichever order it is written",
  (kind) => {
    const chain = (length) =>
      Array.from(
        { length },
        (_, n) => `${kind} f${n}(x: integer) -> integer = ${n === 0 ? "x" : `f${n - 1}(x) + 1`}`,
      );
    for (const order of [(lines) => lines, (lines) => lines.toReversed()]) {
      expect(errors(order(chain(200)).join("\n"))).toEqual([]);
      for (const length of [201, 2000])
        expect(errors(order(chain(length)).join("\n")).map(({ message }) => message)).toEqual([
          expect.stringContaining("more than 200 rules"),
        ]);
    }
    const folder = scratchFolder({ "main.grog": chain(200).join("\n") });
    const ask = (...command) => grognard([...command, "main.grog", "f199", "x=1", "--json"], folder).json();
    expect([
      ask("run").result,
      ask("odds").outcomes[0].value,
      ask("simulate", "--trials", "1").outcomes[0].value,
    ]).toEqual([200, 200, 200]);
  },
);
