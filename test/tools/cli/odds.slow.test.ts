import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { describe, expect, test } from "vitest";
import { toNumber } from "../../../runtime/index.js";
import { shareInterval } from "../../../tools/api/studies/intervals.js";
import { grognard, TOUR } from "../../support/cli.js";
import { scratchFolder } from "../../support/modules.js";

const CHOICES = resolve("test/fixtures/choices.grog");
const VOLLEY = ["across-a-deadly-field", "fire", "shot.distance=4in"];

describe("odds", () => {
  test("gives fractions in the kind's order, as JSON and as a chart", () => {
    const words = ["odds", TOUR, "morale_check", "unit.quality=trained"];
    // They need 5 on 2d6. A 4 disorders them, a 3 shakes them and a 2 routs them.
    const wanted = [
      ["good_order", "5/6"],
      ["disordered", "1/12"],
      ["shaken", "1/18"],
      ["routed", "1/36"],
    ];
    expect(grognard([...words, "--json"]).json()).toMatchObject({
      exact: true,
      failureProbability: "0",
      neverEnds: "0",
      outcomes: wanted.map(([value, probability]) => ({ value, probability })),
    });
    expect(grognard(words).stdout).toMatch(/good order █{30} +83\.3% +5\/6\ndisordered ███ +8\.3%/);
  });

  test("watches parts of the final state, and reports a wrong one", () => {
    const { outcomes } = grognard([
      "odds",
      ...VOLLEY,
      "--of",
      "target.figures,min(target.losses, 1)",
      "--json",
    ]).json();
    // Two hits (1/36), and then any check but a 12, which wins a figure back (35/36).
    expect(outcomes[0]).toEqual({
      value: { "target.figures": 6, "min(target.losses, 1)": 1 },
      probability: "35/1296",
    });
    expect(grognard(["odds", ...VOLLEY, "--of", "target.figurs"])).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("Did you mean figures?"),
    });
  });

  test("sweeps one value, with a case that fails", () => {
    const { axes, cases } = grognard([
      "odds",
      TOUR,
      "fire",
      "firer.quality=green",
      "distance=3..5in",
      "--json",
    ]).json();
    expect(axes).toEqual([{ name: "distance", values: ['3"', '4"', '5"'] }]);
    expect(cases.map(({ failureProbability }) => failureProbability)).toEqual(["0", "0", "1"]);
  });

  test("sweeps two into a grid, CSV and SVG", () => {
    const folder = scratchFolder();
    const words = [
      "odds",
      TOUR,
      "morale_check",
      "unit.quality=all",
      "unit.bases=1,3",
      "--of",
      "result is good_order",
    ];
    expect(grognard([...words, "--out", "grid.svg"], folder).stdout).toMatch(/trained +16\.7%. +83\.3%/);
    expect(readFileSync(join(folder, "grid.svg"), "utf8")).toMatch(/^<svg[^]*>83\.3%<\/text>/);
    const lines = grognard([...words, "--csv"]).stdout.split("\n");
    expect(lines[0]).toBe(
      "unit.quality,unit.bases,result is good_order,probability,at_least,numerator,denominator",
    );
    expect(lines).toContain(`trained,3,true,${5 / 6},,5,6`);
  });

  test("an author's text is neither markup nor a formula", () => {
    const folder = scratchFolder({ "a.grog": 'procedure p() -> text = "=1+<script>"' });
    expect(grognard(["odds", "a.grog", "p", "--csv", "--out", "a.svg"], folder).stdout).toContain(
      "\n'=1+<script>,",
    );
    expect(readFileSync(join(folder, "a.svg"), "utf8")).not.toContain("<script");
  });

  test("takes the game's state, as run and simulate do", () => {
    const folder = scratchFolder({
      "a.grog": "game { wind: 0..9 = 0 }\nprocedure p() -> integer = roll d1 + game.wind",
    });
    const { cases } = grognard(["odds", "a.grog", "p", "game.wind=3,4", "--json"], folder).json();
    expect(cases.map(({ mean }) => mean)).toEqual(["4", "5"]);
    expect(grognard(["run", "a.grog", "p", "game.wind=3", "--json"], folder).json()).toMatchObject({
      result: 4,
      arguments: { game: { wind: 3 } },
    });
    expect(
      grognard(["simulate", "a.grog", "p", "game.wind=3", "--trials", "5", "--json"], folder).json().mean,
    ).toBe(4);
  });

  test("reports the best choices", () => {
    const { stdout } = grognard(["odds", CHOICES, "push_your_luck", "--maximise", "result"]);
    expect(stdout).toContain("Best play gives 4.67");
    expect(stdout).toMatch(/\(score 4, rounds left 2\) → yes[^]*\(score 4, rounds left 1\) → no/);
  });

  test("past the budget it names the line and offers an estimate", () => {
    const { status, stdout, stderr } = grognard(["odds", CHOICES, "explode", "--budget", "1000"]);
    expect({ status, stdout }).toEqual({ status: 1, stdout: "" });
    expect(stderr).toMatch(/choices\.grog:18:16[^]*grognard odds .* explode --budget 1000 --estimate\n/);
  });
});

describe("simulate", () => {
  // The 0.1% points of chi-square, by degrees of freedom.
  const CRITICAL = { 1: 10.83, 5: 20.52, 11: 31.26 };

  test.each([
    [[...VOLLEY, "--of", "target.figures,target.morale"]],
    [[TOUR, "brawl", "attackers=2", "defenders=3"]],
    [[CHOICES, "push_your_luck", "--choose", "random"]],
    [["zone-de-combat", "ralliement", "élément.état=cloué"]],
  ])("agrees with the odds of %j by chi-square", (words) => {
    const exact = grognard(["odds", ...words, "--json"]).json().outcomes;
    const { trials, outcomes } = grognard([
      "simulate",
      ...words,
      "--trials",
      "200000",
      "--seed",
      "1",
      "--json",
    ]).json();
    expect(outcomes.map(({ value }) => value)).toEqual(exact.map(({ value }) => value));
    const terms = exact.map(
      ({ probability }, index) =>
        (outcomes[index].count - trials * toNumber(probability)) ** 2 / (trials * toNumber(probability)),
    );
    expect(terms.reduce((a, b) => a + b)).toBeLessThan(CRITICAL[exact.length - 1]);
  });

  test("a seed gives the same counts whatever the number of workers", () => {
    const counts = (seed, workers) =>
      grognard([
        "simulate",
        TOUR,
        "best_two",
        "size=3",
        "--trials",
        "160001",
        "--seed",
        seed,
        "--workers",
        workers,
        "--json",
      ]).json().outcomes;
    const alone = counts("5", "1");
    expect(alone.reduce((total, { count }) => total + count, 0)).toBe(160_001);
    expect(counts("5", "3")).toEqual(alone);
    expect(counts("6", "1")).not.toEqual(alone);
  });

  test("says what is missing, and does not hang on a rule that never ends", () => {
    expect(grognard(["simulate", CHOICES, "push_your_luck"])).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("--choose"),
    });
    const folder = scratchFolder({ "a.grog": "procedure p() {\n  while true {\n  }\n}" });
    expect(grognard(["simulate", "a.grog", "p"], folder)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("a.grog:2:3"),
    });
  });

  test("its interval is Wilson's", () => {
    // Both ends solve (81/263 - p)² = 1.96² · p(1 - p) / 263.
    expect(shareInterval(81, 263).map((end) => end.toFixed(4))).toEqual(["0.2553", "0.3662"]);
  });
});
