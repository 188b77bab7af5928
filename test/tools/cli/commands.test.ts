import { spawn } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test, vi } from "vitest";
import { CLI, grognard, TOUR } from "../../support/cli.js";
import { scratchFolder } from "../../support/modules.js";

const GAP = "table lost(margin: integer) -> integer {\n  | margin | lost |\n  | <= 4 | 1 |\n}\n";

describe("check", () => {
  test("shows the place, the line and what to do", () => {
    const { status, stdout } = grognard(["check", "a.grog"], scratchFolder({ "a.grog": GAP }));
    expect(status).toBe(1);
    expect(stdout).toMatch(
      /^error\[table-gap\] a\.grog:1:1\n {2}lost has no row for a margin of 5 or more\.\n.*1 \| table lost.*\n.*\^\n {2}Add a row such as {2}\| 5\+ \| \.\.\. \|/,
    );
  });

  test("gives JSON alone, and passes with only warnings", () => {
    const { status, json } = grognard(
      ["check", "a.grog", "--json"],
      scratchFolder({ "a.grog": "\nconstant spare = 1" }),
    );
    expect(status).toBe(0);
    expect(json()).toMatchObject({
      diagnostics: [{ severity: "warning", code: "unused", file: "a.grog", line: 2, column: 10 }],
    });
  });

  test("takes a bundled ruleset by name", () => {
    expect(grognard(["check", "zone-de-combat", "--json"], scratchFolder()).json()).toEqual({
      diagnostics: [],
    });
  });
});

describe("run", () => {
  const morale = ["run", TOUR, "morale_check"];

  test("takes dotted values, defaults a record that is left out, and gives the state after", () => {
    const {
      result,
      arguments: after,
      trace,
    } = grognard([...morale, "unit.quality=Elite", "--dice", "1,1", "--json"]).json();
    expect(result).toBe("shaken");
    expect(after).toMatchObject({
      unit: { quality: "elite", morale: "shaken", figures: 8 },
      at: { cover: "open" },
    });
    expect(trace[0]).toMatchObject({ kind: "rule", name: "morale_check" });
  });

  test("lays the command line over an input file", () => {
    const folder = scratchFolder({ "in.yaml": "firer: { quality: green, figures: 2 }\ndistance: 10 cm" });
    const { stdout } = grognard(
      ["run", TOUR, "fire", "--input", "in.yaml", "firer.figures=9", "--dice", "4,4", "--detail", "full"],
      folder,
    );
    expect(stdout).toContain("fire result (total 17), row 17+ → bloodied");
  });

  test("rolls the same for a seed, and differently for another", () => {
    const rolled = (seed) => grognard(["run", TOUR, "best_two", "size=20", "--seed", seed]).stdout;
    expect(rolled("7")).toBe(rolled("7"));
    expect(rolled("7")).not.toBe(rolled("8"));
  });

  test("answers questions, and explains in French", () => {
    const { stdout } = grognard([
      "run",
      "zone-de-combat",
      "dégrader",
      "élément.état=cloué",
      "--answers",
      "2",
      "--lang",
      "fr",
      "--detail",
      "full",
    ]);
    expect(stdout).toMatch(/Quelle protection .* \? 2/);
    expect(stdout).toContain("cloué ⇒ démoralisé");
  });

  test.each([
    [[...morale, "unit.quality=gren"], "unit.quality: expected one of green, trained, veteran, elite"],
    [[...morale], "unit.quality: is missing"],
    [[...morale, "unit.quality=green", "--dice", "3"], "tour.grog:106:17"],
    [[...morale, "unit.quality=green", "--dice", "3,9"], "A d6 cannot show 9."],
    [["run", TOUR, "fire", "firer.quality=green", "distance=4"], "a length with its unit"],
    [["run", TOUR, "fire", "firer.quality=green", "distance=5in"], "The target is out of range."],
    [["run", TOUR, "moral_check"], "Did you mean morale_check?"],
    [[...morale, "--input", "bad.json"], "bad.json:2:"],
    [[...morale, "--input", "gone.json"], "there is no such file"],
    [["test", "gone.grog"], "there is no such file"],
    [["test", "binary.grog"], "it is not text"],
  ])("bad input %# gets a message and status 1", (words, message) => {
    const folder = scratchFolder({
      "bad.json": '{"unit":\n  {"quality": ]',
      "binary.grog": Buffer.from([1, 2, 0, 0, 3]),
    });
    const { status, stdout, stderr } = grognard(words, folder);
    expect({ status, stdout }).toEqual({ status: 1, stdout: "" });
    expect(stderr).toContain(message);
    expect(stderr).not.toMatch(/^\s+at |internal/m);
    expect(grognard([...words, "--json"], folder).json().diagnostics[0].severity).toBe("error");
  });
});

test.each([
  [[]],
  [["chek"]],
  [["build", TOUR]],
  [["run", TOUR, "sixes", "throws"]],
  [["run", TOUR, "sixes", "--seed", "x"]],
  [["run", TOUR, "sixes", "--seed", "1", "--dice", "2"]],
])("wrong usage %j has status 2", (words) =>
  expect(grognard(words)).toMatchObject({ status: 2, stdout: "", stderr: expect.stringMatching(/./) }),
);

describe("test", () => {
  test("counts examples, and the rows and lines that they reach", () => {
    const { status, json } = grognard(["test", TOUR, "--json"]);
    expect(status).toBe(0);
    // The tour has 4 + 2 + 5 + 3 + 4 rows, and 5 + 4 modifier lines.
    expect(json()).toMatchObject({
      passed: 5,
      failed: 0,
      coverage: { tableRows: { total: 18, reached: 7 }, modifierLines: { total: 9 } },
    });
    expect(json().coverage.modifierLines.missed.map(({ entry }) => entry)).toContain("rear_fire");
  });

  test("a failure shows both sides, and leftover dice fail too", () => {
    const text = 'example "sum" {\n  dice 2\n  expect roll d6 + 1 is 4\n}\nexample "spare" {\n  dice 2\n}';
    const { status, stdout } = grognard(["test", "a.grog"], scratchFolder({ "a.grog": text }));
    expect(status).toBe(1);
    for (const words of [
      "a.grog:3:3",
      "The left side is 3 and the right side is 4.",
      "never used: [2]",
      "0 passed, 2 failed.",
    ])
      expect(stdout).toContain(words);
  });
});

describe("build", () => {
  const contents = (folder) =>
    readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), "utf8")]);

  test("a failed build leaves earlier output untouched", () => {
    const folder = scratchFolder({ "a.grog": "procedure one() -> integer = 1" });
    expect(grognard(["build", "a.grog", "--out", "out"], folder).status).toBe(0);
    const before = contents(join(folder, "out"));
    writeFileSync(join(folder, "a.grog"), GAP);
    expect(grognard(["build", "a.grog", "--out", "out"], folder).status).toBe(1);
    expect(contents(join(folder, "out"))).toEqual(before);
  });

  test("never overwrites a file that it did not make", () => {
    const folder = scratchFolder({ "src/index.ts": "mine" });
    expect(grognard(["build", TOUR, "--out", "src"], folder)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("not made by Grognard"),
    });
    expect(contents(join(folder, "src"))).toEqual([["index.ts", "mine"]]);
  });

  test("--watch follows a used file through a mistake, its mending, and the loss of its folders", async () => {
    const folder = scratchFolder({
      "main.grog": 'use "parts/a.grog"',
      "parts/a.grog": "procedure one() -> integer = 1",
    });
    const watcher = spawn(process.execPath, [CLI, "build", "main.grog", "--out", "out", "--watch"], {
      cwd: folder,
    });
    let output = "";
    for (const stream of [watcher.stdout, watcher.stderr]) stream.on("data", (text) => (output += text));
    const until = (condition) => vi.waitFor(() => expect(condition()).toBe(true), { timeout: 60_000 });
    const index = join(folder, "out/index.ts");
    try {
      await until(() => output.includes("Watching"));
      writeFileSync(join(folder, "parts/a.grog"), GAP);
      await until(() => output.includes("table-gap"));
      writeFileSync(join(folder, "parts/a.grog"), "procedure two() -> integer = 2");
      await until(() => existsSync(index) && readFileSync(index, "utf8").includes("function two"));
      for (const [lost, name] of [
        ["parts", "three"],
        [".", "four"],
      ]) {
        output = "";
        rmSync(join(folder, lost), { recursive: true });
        if (lost === "parts") await until(() => output.includes("unreadable-file"));
        mkdirSync(join(folder, "parts"), { recursive: true });
        writeFileSync(join(folder, "parts/a.grog"), `procedure ${name}() -> integer = 0`);
        if (lost === ".") writeFileSync(join(folder, "main.grog"), 'use "parts/a.grog"');
        await until(() => existsSync(index) && readFileSync(index, "utf8").includes(`function ${name}`));
      }
    } finally {
      watcher.kill();
    }
  });
});

test("check on a house rule checks its base's examples, against the base", () => {
  const cwd = scratchFolder({
    "base.grog": 'ruleset "Base"\nconstant reach = 1\nexample "a slip" { expect raech is 1 }',
    "house.grog":
      'ruleset "House"\nuse "./base.grog"\namend constant reach = 2\nprocedure far() -> integer = reach',
  });
  const { status, json } = grognard(["check", "house.grog", "--json"], cwd);
  expect([status, json().diagnostics]).toMatchObject([
    1,
    [{ code: "unknown-name", file: "base.grog", line: 3 }],
  ]);
});
