import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, realpathSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";

export const runIn =
  (cwd) =>
  (command, ...words) =>
    execFileSync(command, words, { cwd, encoding: "utf8", stdio: ["ignore", "pipe", "pipe"] });

export const emptyFolder = () => realpathSync(mkdtempSync(join(tmpdir(), "grognard-")));

export function packed() {
  mkdirSync("build", { recursive: true });
  return resolve("build", runIn(".")("npm", "pack", "--pack-destination", "build").trim().split("\n").at(-1));
}

/** A new project with the package installed in it. */
export function installed(source) {
  const folder = emptyFolder();
  writeFileSync(join(folder, "package.json"), '{ "type": "module", "private": true }');
  runIn(folder)("npm", "install", "--prefer-offline", "--no-audit", source);
  return folder;
}
