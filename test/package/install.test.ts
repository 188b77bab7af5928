import { execFileSync } from "node:child_process";
import { copyFileSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, onTestFinished, test } from "vitest";

const PROGRAM = `
import { createReferee } from "grognard/runtime";
import { createRegiment, createSituation, moraleCheck, type Morale } from "./tour/index.js";

const result: Morale = moraleCheck(createRegiment({ quality: "elite" }), createSituation(), createReferee({ dice: [1, 1] }));
console.log(result);
`;

const runIn =
  (cwd) =>
  (command, ...words) =>
    execFileSync(command, words, { cwd, encoding: "utf8", stdio: ["ignore", "pipe", "pipe"] });

function emptyFolder() {
  const folder = mkdtempSync(join(tmpdir(), "grognard-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

function packed() {
  const folder = emptyFolder();
  runIn(".")("npm", "pack", "--pack-destination", folder);
  return join(folder, readdirSync(folder)[0]);
}

// The git install takes what is committed, and builds it through `prepare`.
test.each([
  ["npm pack", packed],
  ["a git URL", () => `git+${pathToFileURL(resolve("."))}`],
])("installed from %s, it builds a module that a TypeScript program runs", (_, source) => {
  const folder = emptyFolder();
  const run = runIn(folder);
  writeFileSync(join(folder, "package.json"), '{ "type": "module", "private": true }');
  writeFileSync(join(folder, "main.ts"), PROGRAM);
  copyFileSync("test/fixtures/tour.grog", join(folder, "tour.grog"));
  run("npm", "install", "--prefer-offline", "--no-audit", source());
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
