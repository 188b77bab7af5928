import { copyFileSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, onTestFinished, test } from "vitest";
import { installed, runIn } from "./installing.js";

const PROGRAM = `
import { createReferee } from "grognard/runtime";
import { createRegiment, createSituation, moraleCheck, type Morale } from "./tour/index.js";

const result: Morale = moraleCheck(createRegiment({ quality: "elite" }), createSituation(), createReferee({ dice: [1, 1] }));
console.log(result);
`;

// It takes what is committed, and builds it through `prepare`.
test("installed from a git URL, it builds a module that a TypeScript program runs", () => {
  const folder = installed(`git+${pathToFileURL(resolve("."))}`);
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  const run = runIn(folder);
  writeFileSync(join(folder, "main.ts"), PROGRAM);
  copyFileSync("test/fixtures/tour.grog", join(folder, "tour.grog"));
  run("npx", "--no", "grognard", "build", "tour.grog", "--out", "tour");
  run(
    process.execPath,
    resolve("node_modules/typescript/lib/tsc.js"),
    "--strict",
    "--module",
    "nodenext",
    "--outDir",
    "out",
    "main.ts",
  );
  expect(run(process.execPath, "out/main.js")).toBe("shaken\n");
  expect(run("npx", "--no", "grognard", "test", "zone-de-combat")).toContain("0 failed");
});
