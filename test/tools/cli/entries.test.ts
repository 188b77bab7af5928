// A rifle has 2 shots and a machine gun 3. A hit wounds infantry on 4+ and a vehicle on 6.
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { CLI, grognard } from "../../support/cli.js";
import { scratchFolder } from "../../support/modules.js";

const [RULES, HOUSE] = ["special-rules", "partisans"].map((name) => `test/fixtures/${name}.grog`);
const SQUADS = ["Riflemen", "Scouts", "Gunners", "Tank hunters", "Half-track"];
const caseOf = ({ cases }, firer, target) =>
  cases.find((each) => each.arguments.firer === firer && each.arguments.target === target);

test("every attacker meets every target, and each case names its special rules", () => {
  const json = grognard([
    "odds",
    RULES,
    "volley",
    "firer=all",
    "target=squads",
    "range=12in",
    "--json",
  ]).json();
  expect(json.axes.map(({ values }) => values)).toEqual([SQUADS, SQUADS]);
  // 2 × 1/2 × 1/2
  expect(caseOf(json, "Riflemen", "Riflemen").mean).toBe("1/2");
  expect(caseOf(json, "Riflemen", "Riflemen")).not.toHaveProperty("specials");
  // 2 × 1/3 × 1/2
  expect(caseOf(json, "Riflemen", "Scouts")).toMatchObject({ mean: "1/3", specials: ["stealthy"] });
  // It is in its own smoke: 2 × 1/3 × 2/3
  expect(caseOf(json, "Tank hunters", "Half-track")).toMatchObject({
    mean: "4/9",
    specials: ["anti (vehicle, 3)", "stealthy"],
  });
});

test("changes are laid over each entry, and the chart goes out as a grid", () => {
  const changes = ["firer.skill=2", 'target.specials=Stealthy, Fast 2"', "range=12in", "--grid"];
  const { stdout } = grognard([
    "odds",
    RULES,
    "volley",
    "firer=riflemen,Gunners",
    "target=Riflemen,Scouts",
    ...changes,
  ]);
  // Hits are on 3+: 2 × 2/3 × 1/2, and 3 × (2/3 + 1/6) × 1/2.
  expect(stdout).toBe(`firer \\ target,Riflemen,Scouts\nRiflemen,${2 / 3},${2 / 3}\nGunners,1.25,1.25\n`);
});

test("a rule with no result is charted by what it takes away, within the screen and with its caveats", () => {
  const out = join(scratchFolder(), "chart.svg");
  const { stdout, stderr } = spawnSync(
    process.execPath,
    [CLI, "odds", HOUSE, "shoot", "firer=all", "target=all", "--out", out],
    { encoding: "utf8", env: { ...process.env, NO_COLOR: "1", COLUMNS: "60" } },
  );
  const chart = stdout.slice(stdout.indexOf("shoot: loss of target.figures"));
  expect(Math.max(...chart.split("\n").map(({ length }) => length))).toBeLessThanOrEqual(60);
  expect(chart.match(/\d\.\d\d/g)).toHaveLength(36);
  // Partisans hit on 5+: 2 × 1/3 × 1/2, and half of that against Scouts.
  expect(chart).toMatch(/Partisans +0\.33. +0\.17/);
  const caveat = "(Partisans) is not enforced";
  expect(stderr.split(caveat)).toHaveLength(2);
  expect(readFileSync(out, "utf8")).toContain(caveat);
  expect(readFileSync(out, "utf8")).toContain("Special rules that apply: Anti (vehicle, 3), Stealthy");
});

test("a loss is counted from the start, by odds and by simulation", () => {
  const asked = [RULES, "shoot", "firer=Riflemen", "target=Scouts", "target.figures=1", "--json"];
  // Each of two shots wounds one time in six, and there is one figure to lose.
  expect(grognard(["odds", ...asked, "--of", "loss of target.figures"]).json().mean).toBe("11/36");
  const trials = ["--trials", "4000", "--seed", "1", "--workers", "1"];
  const { mean } = grognard(["simulate", ...asked, "--of", "gain of target.figures", ...trials]).json();
  expect(Math.abs(mean + 11 / 36)).toBeLessThan(0.03);
});

test("a comparison sweeps the entries that both rulesets have", () => {
  const words = [
    "compare",
    RULES,
    HOUSE,
    "volley",
    "firer=all",
    "target=Riflemen,Scouts",
    "range=3in",
    "--json",
  ];
  const { json, stderr } = grognard(words);
  expect(stderr).toContain("Only one of the rulesets has Partisans");
  expect(json().cases).toHaveLength(10);
  // Two shots, each wounding one time in four, and then one in three.
  expect(caseOf(json(), "Riflemen", "Scouts").outcomes[0]).toEqual({
    value: 0,
    before: "9/16",
    after: "4/9",
  });
});

test("a ruling says what it has left to the players", () => {
  const { stderr } = grognard(["run", HOUSE, "move_allowance", "squad=Partisans"]);
  expect(stderr).toContain('Infiltrators 9" (Partisans) is not enforced');
  expect(stderr).toContain('It may set up 9" from the enemy.');
});

test.each([
  ["odds", "firer=Scouts,Guners", 'no Squad named "Guners"; did you mean Gunners?'],
  ["run", "firer=Scuots", "did you mean Scouts?"],
  ["run", "firer=all", "firer has several values, and this command takes one"],
  ["odds", "--of=loss of firer.has_moved", "needs a whole number or a length"],
])("%s refuses %s", (command, word, message) => {
  const { status, stderr } = grognard([command, RULES, "volley", "range=3in", word]);
  expect([status, stderr]).toEqual([1, expect.stringContaining(message)]);
});
