import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { cost, node, pick, roster } from "../../support/battlescribe.js";
import { grognard } from "../../support/cli.js";
import { scratchFolder } from "../../support/modules.js";

const BAND = pick(
  "unit",
  "Band",
  1,
  pick("model", "Leader", 1, cost(18)),
  pick("model", "Other", 4, cost(40)),
);
const ROSTER = roster("Patrol", node("force", { name: "Main" }, BAND));

test("an imported roster prints, and an edited file is not written over", () => {
  const cwd = scratchFolder({ "patrol.ros": ROSTER });
  const run = (line: string): ReturnType<typeof grognard> => grognard(line.split(" "), cwd);
  const army = join("marsh", "armies", "patrol.yaml");
  expect(run("import patrol.ros --out marsh --json").json()).toEqual({
    written: expect.arrayContaining([army]),
    skipped: [],
  });
  expect(run(`sheet ${army}`).stdout).toMatch(/### Band · 58 points\n\n\| Models .*\n.*\n\| 5 \|/);
  writeFileSync(join(cwd, army), "army: Mine");
  expect(run("import patrol.ros --out marsh")).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("--force"),
  });
  expect(readFileSync(join(cwd, army), "utf8")).toBe("army: Mine");
});

test("a file that is cut short is named, and nothing is written", () => {
  const cwd = scratchFolder({ "whole.ros": ROSTER, "cut.ros": ROSTER.slice(0, -60) });
  const { status, stderr } = grognard("import whole.ros cut.ros --out marsh".split(" "), cwd);
  expect([status, existsSync(join(cwd, "marsh"))]).toEqual([1, false]);
  expect(stderr).toMatch(/cut\.ros:\d+.*\n.*cut short/);
});
